import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readStatBlocks, STAT_BLOCK_LIMIT } from "../../src/formats/stat-block/index.ts";
import { readDice } from "../../src/rules/dice.ts";
import { mangled } from "./mangle.js";
import { attempt, expectWording } from "./refusal.js";
import { SAMPLES } from "./stat-block-samples.js";

const SEEDED = { seed: 1974, numRuns: 3000 };
const TEXTS = SAMPLES.map(([, text]) => text);
const PIECES = [
  ..."()[]/,;:.+-*_|x#\n\t 019½".split(""),
  ..."AC ,HD ,hp ,#AT ,D ,MV ,ML , or , and ,1d6,+2 to hit,+1 to damage,-1,9999,sword,shield,\n\n".split(","),
];
const shown = (text) => JSON.stringify(attempt(() => readStatBlocks(text)));

test("mangled text gives sound blocks or a worded refusal", async () => {
  const whole = (least) => (number) => Number.isInteger(number) && number >= least;
  await fc.assert(
    fc.property(mangled(TEXTS, PIECES), (text) => {
      for (const block of attempt(() => readStatBlocks(text)).result ?? []) {
        const { count, hitPoints, attacks, armorClass, hitDice, move, fly } = block;
        expect([count, ...hitPoints, ...attacks.map((attack) => attack.count)].every(whole(1))).toBe(true);
        expect([armorClass, hitDice?.dice, hitDice?.plus, move, fly].some(Number.isNaN)).toBe(false);
        expect(attacks.every(({ damage }) => readDice(damage))).toBe(true);
        block.warnings.forEach(expectWording);
      }
    }),
    SEEDED,
  );
});

/** The numbers that could be changed without changing the result. */
function vanished(text) {
  const before = shown(text);
  return [...text.matchAll(/\d+/g)].flatMap(({ 0: digits, index }) => {
    const changed = (step) =>
      text.slice(0, index) + (Number(digits) + step) + text.slice(index + digits.length);
    return [1, 2].every((step) => shown(changed(step)) === before) ? `${digits} at ${index}` : [];
  });
}

test("every number in the samples shows in the result", () => {
  expect(TEXTS.flatMap(vanished)).toEqual([]);
});

test("every number in a mangled entry shows in the result", async () => {
  await fc.assert(
    fc.property(mangled(TEXTS, PIECES), (text) => {
      fc.pre(!shown(text).includes("statBlockNotFound"));
      expect(vanished(text)).toEqual([]);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test("a remark put between any two words shows in the result", async () => {
  const remarks = fc.constantFrom(
    "(73 in water)",
    "+73 vs. elves,",
    "zap 73,",
    "; Luck: 73;",
    "or 73 quills (1d4)",
    "\n73 gp\n",
  );
  await fc.assert(
    fc.property(fc.constantFrom(...TEXTS), fc.nat(), remarks, (text, place, remark) => {
      const words = text.split(" ");
      const changed = words.toSpliced(place % (words.length + 1), 0, remark).join(" ");
      expect(shown(changed)).toMatch(/73|statBlockNotFound/);
    }),
    SEEDED,
  );
});

// A reader that took quadratic time would outlast the test's time limit on these.
test.each([...PIECES, "AC 1 ", "AC 1, HD 1, ", "a. ", "**a", "1-", "a|b|c\n", "sword, ", "only "])(
  "%j repeated up to the limit is read",
  (piece) => {
    for (const lead of ["", "Orc: AC 6, #AT "]) {
      const text = `${lead.padEnd(STAT_BLOCK_LIMIT - 20, piece)}\nOrc: AC 6, HD 1`;
      expect(readStatBlocks(text).at(-1).armorClass).not.toBeNull();
    }
  },
);
