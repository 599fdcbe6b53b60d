import { expect, test } from "vitest";
import { chanceOf } from "../../src/rules/aim.ts";
import { fantasticRow } from "../../src/rules/mass/fantastic-row.ts";
import { fantasticRound, planFantastic } from "../../src/rules/mass/fantastic.ts";
import { makeWeapon } from "../../src/rules/weapon.ts";
import { readCsv } from "../../tools/content/csv.ts";
import { hero, monster, refusal, rules, scripted, tables, wearing, withCell } from "./mass-support.js";

const named = (name, more) => ({ fighter: monster(name, 4, 0, more), kind: "" });
const asKind = (id, kind) => ({ ...named(id), kind });
const character = (more) => ({ fighter: hero(more), kind: "" });

test("in all 169 cells, under does nothing, equal drives back and over kills", () => {
  const cells = readCsv("tables/fantasy.csv").flatMap(({ attacker, ...row }) =>
    Object.entries(row).map(([defender, cell]) => [attacker, defender, Number(cell)]),
  );
  expect(cells).toHaveLength(169);
  for (const [attacker, defender, need] of cells) {
    // The modifier reaches the totals that 2d6 cannot.
    const blows = [-1, 0, 1].map((over) => {
      const choices = { modifiers: { attacker: need + over - 7 } };
      return scripted(
        fantasticRound(rules, asKind("a", attacker), asKind("b", defender), choices),
        3,
        4,
        1,
        1,
      ).attacker;
    });
    expect(blows).toMatchObject([
      { need, result: "miss", lost: 0 },
      { need, result: "drivesBack", lost: 0 },
      { need, result: "kills", lost: 20, felled: true },
    ]);
  }
});

test("two figures can kill each other", () => {
  const result = scripted(fantasticRound(rules, character(), named("troll")), 6, 6, 6, 6);
  expect(result).toMatchObject({
    attacker: { lost: 20, felled: true },
    defender: { lost: 14, felled: true },
  });
});

test("with hit points, an attack whose damage is 0 hits and takes nothing", () => {
  const wight = named("wight", { weapons: [makeWeapon("touch", { damage: "0" })] });
  const { attacker } = scripted(
    fantasticRound(rules, wight, character(), { hitPoints: true }),
    [6, 6],
    [1, 1],
  );
  expect(attacker).toMatchObject({ result: "hit", damage: { total: 0 }, lost: 0, felled: false });
});

test("with hit points, equal or over is a hit for the weapon's damage", () => {
  const ogre = named("ogre", { hp: 3, weapons: [makeWeapon("club", { damage: "1d6+2" })] });
  const result = scripted(
    fantasticRound(rules, character(), ogre, { hitPoints: true }),
    [4, 5],
    5,
    [6, 6],
    4,
  );
  expect(result.attacker).toMatchObject({
    need: 9,
    result: "hit",
    damage: { total: 5 },
    lost: 3,
    felled: true,
  });
  expect(result.defender).toMatchObject({ need: 8, result: "hit", lost: 6, felled: false });
});

test("magic weapons and armor change the roll", () => {
  const armed = character({
    weapons: [makeWeapon("sword", { magic: 2 })],
    worn: { ...wearing("plate"), suitMagic: 1 },
  });
  const plan = planFantastic(rules, armed, named("troll"));
  expect(chanceOf(plan.attacker)).toBeCloseTo(21 / 36);
  expect(chanceOf(plan.defender)).toBeCloseTo(10 / 36);
});

test.each([
  ["troll", asKind("Grub", "ogre")],
  ["wight", named("Ghoul (2)")],
  ["giant", named("Hill Giant")],
  ["fire-demon", named("Old fire demon")],
  ["lycanthrope", named("Werebear")],
  [null, named("Giant rat")],
  [null, character({ level: 3, name: "Hero" })],
  ["hero", character()],
  ["superhero", character({ level: 8 })],
  ["wizard", character({ class: "magic-user", level: 10 })],
])("finds the row %s", (row, figure) => {
  expect(fantasticRow(tables, figure)).toBe(row);
});

test("a dash in the table, or a stunned defender, rolls nothing", () => {
  const edited = withCell("fantasy", "hero", "", "troll", null);
  const result = scripted(fantasticRound(edited, character(), named("troll", { conditions: ["stunned"] })));
  expect(result).toMatchObject({
    attacker: { result: "cannot" },
    defender: { result: "cannot", stunned: true },
  });
});

test.each([
  ["massNotFantastic", named("orc")],
  ["down", named("troll", { hp: 0 })],
  ["selfTarget", character()],
])("refuses with %s", (code, defender) => {
  expect(refusal(fantasticRound(rules, character(), defender))).toBe(code);
});
