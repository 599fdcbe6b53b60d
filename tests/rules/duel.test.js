import { describe, expect, test } from "vitest";
import { ARMORS } from "../../src/rules/armor.ts";
import { EXAMPLES } from "./examples.js";
import {
  click,
  duel,
  man,
  modifiers,
  orders,
  printed,
  refusal,
  round,
  script,
  seeded,
  WEAPONS,
} from "./kit.js";
import { oracle } from "./oracle.js";

const ROWS = printed("tables/chainmail");
const PAIRS = ROWS.flatMap((a) => ROWS.map((b) => [a, b]));
const defends = { order: "defend" };

test.each(EXAMPLES)("%s closes with %s (%s)", (a, b, choice, first, second) => {
  const fighter = (id, kit) => man(id, kit, choice === id ? defends : {});
  const melee = duel(fighter("a", a), fighter("b", b), { approach: choice === "charge" ? choice : "front" });
  expect(orders(melee, 2)).toEqual([first, second]);
});

describe("over all 169 pairs of weapons", () => {
  test.each(["chainmail", "chainmail-d20", "percentile", "anti-thac0", "alternative"])(
    "the gap sets the blows under %s",
    (ruleset) => {
      expect(PAIRS).toHaveLength(169);
      for (const [a, b] of PAIRS) {
        const due = (gap) => 1 + (gap >= 4) + (gap >= 8);
        const expected = "a".repeat(due(b.reach - a.reach)) + "b".repeat(due(a.reach - b.reach));
        for (const order of orders(duel(a.weapon, b.weapon, { ruleset }), 3)) {
          expect(order.split("").toSorted().join("")).toBe(expected);
        }
      }
    },
  );

  test("a crowd of two is exactly the duel, blow for blow", () => {
    let seed = 0;
    for (const [a, b] of PAIRS) {
      for (let choices = 0; choices < 16; choices++) {
        const [parriesA, parriesB, charge] = [1, 2, 4].map((bit) => !!(choices & bit));
        const suits = ARMORS.filter((armor) => !armor.endsWith("shield"));
        const [armorA, armorB, hp] = [suits[++seed % 4], suits[(seed >> 4) % 4], choices & 8 ? 5 : 20];
        const side = (row, armor, parries) => ({
          reach: Number(row.reach),
          need: Number(row[armor]),
          hp,
          parries,
        });
        const charges = charge && ["spear", "lance", "pike"].includes(a.weapon);
        const expected = oracle(
          side(a, armorB, parriesA),
          side(b, armorA, parriesB),
          charges,
          5,
          seeded(seed),
        );

        const melee = duel(
          man("a", `${a.weapon}/${armorA}/${hp}`, parriesA ? defends : {}),
          man("b", `${b.weapon}/${armorB}/${hp}`, parriesB ? defends : {}),
          { approach: charge ? "charge" : "front" },
        );
        const roll = seeded(seed);
        const written = ({ striker, aim }) => (modifiers(aim).parry ? `${striker}'` : striker);
        const logs = expected.logs.map(() => round(melee, roll).blows.map(written).join(""));
        expect(
          { logs, hp: melee.fighters.map((fighter) => fighter.hp) },
          `${a.weapon}, ${b.weapon}, ${choices}`,
        ).toEqual(expected);
      }
    }
  });

  test("the fallen never strike", () => {
    for (const [a, b] of PAIRS) {
      const melee = duel(`${a.weapon}/none/1`, `${b.weapon}/none/1`);
      expect(round(melee, script(12, 1)).blows.map(({ felled }) => felled)).toEqual([true]);
      expect(round(melee).blows).toEqual([]);
    }
  });
});

describe("a blow", () => {
  test("hits on the target number and not under it", () => {
    const { blows } = round(duel("sword/mail", "sword/mail"), script(8, 4, 7));
    expect(blows.map(({ result, damage }) => [result, damage?.lost])).toEqual([
      ["hit", 4],
      ["miss", undefined],
    ]);
  });

  test("deals at least 1, and takes no more than is left", () => {
    const weak = man("a", "sword/none/2", { weapons: [{ ...WEAPONS.sword, damage: "1d4 - 3" }] });
    const { blows } = round(duel(weak, "sword"), script(12, 1, 12, 6));
    expect(blows.map(({ damage }) => [damage.total, damage.lost])).toEqual([
      [1, 1],
      [6, 2],
    ]);
  });

  test.each([
    [1, 0, true],
    [1, -1, true],
    [1, 1, false],
  ])("with lethal blows, a figure of %i hit dice plus %i falls: %s", (dice, plus, falls) => {
    const melee = duel("sword", man("b", "sword", { hitDice: { dice, plus } }), { lethalBlows: true });
    expect(round(melee, script(12, 1)).blows[0].felled).toBe(falls);
  });
});

describe("a parry", () => {
  test("is refused to a weapon longer by 2", () => {
    expect(() => click(duel("morning-star", "sword"), "a", { action: "parry" })).toThrow(
      refusal("cannotParry"),
    );
  });

  test("is paid for once, with this round's blow or the next", () => {
    const [first, second] = [duel("sword", "sword"), duel("sword", "sword")];
    expect([click(first, "a", { action: "parry" }).order, ...orders(first, 3)]).toEqual([
      "ab",
      "",
      "b",
      "ab",
    ]);
    expect([click(second, "b", { action: "parry" }).order, ...orders(second, 2)]).toEqual(["a", "", "ab"]);
  });

  test("costs nothing against a foe who does not strike", () => {
    const melee = duel(man("a", "sword", defends), "sword");
    expect([click(melee, "b", { action: "hold" }).order, ...orders(melee, 2)]).toEqual(["a", "", "ab"]);
  });

  test("earns the counterblow from a blow that cannot hurt", () => {
    const melee = duel("spear", man("b", "sword", { ...defends, hurtBy: "magic" }));
    expect(round(melee).blows.map(({ kind }) => kind)).toEqual(["blow", "counter", "blow"]);
  });

  test.each([
    ["mace", "ab"],
    ["spear", "abb"],
    ["pike", "babb"],
  ])("by riposte is made only at a gap of 4 to 7: %s", (weapon, order) => {
    const { blows } = round(duel(weapon, man("b", "sword", { order: "riposte" })));
    expect(blows.some(({ result }) => result === "parried")).toBe(weapon === "spear");
    expect(blows).toHaveLength(order.length);
  });
});

describe("printed parries", () => {
  const fight = (long, more = {}, options = {}) =>
    duel(long, man("b", "sword", { ...defends, ...more }), { printedParries: true, ...options });
  const results = ({ blows }) => blows.map(({ striker, result }) => `${striker} ${result}`);

  test("take 1 at a gap of 8", () => {
    expect(round(fight("pike")).blows.map(({ aim }) => modifiers(aim).parry)).toEqual([
      undefined,
      -1,
      undefined,
    ]);
  });

  test("give the counterblow and no other at 4 to 7", () => {
    expect(results(round(fight("spear"), script(9)))).toEqual(["a parried", "b miss"]);
    expect(results(round(fight("spear"), script(10, 1)))).toEqual(["a hit"]);
  });

  test("break the weapon on the exact number, and the next is drawn next round", () => {
    const melee = fight("pike", { weapons: [WEAPONS.sword, WEAPONS.mace] });
    expect(results(round(melee, script(2, 8)))).toEqual(["b miss", "a broke"]);
    expect(melee.fighter("b").hp).toBe(100);
    expect(round(melee).blows.map(({ weapon }) => weapon)).toEqual(["mace", "pike", "mace"]);
  });

  test("break nothing under a gap of 4, or when the setting is off", () => {
    expect(results(round(fight("sword"), script(7)))).toEqual(["a parried"]);
    expect(results(round(fight("spear", {}, { printedParries: false }), script(8)))[0]).toBe("a parried");
  });

  test("break within one pip on d100", () => {
    const result = (total) =>
      round(fight("spear", {}, { ruleset: "percentile" }), script(total)).blows[0].result;
    expect([58, 59, 63, 64, 68, 69].map(result)).toEqual([
      "parried",
      "broke",
      "broke",
      "parried",
      "parried",
      "hit",
    ]);
  });
});
