import { expect, test } from "vitest";
import { NO_BONUS } from "../../src/rules/bonus.ts";
import { click, duel, man, modifiers, script, WEAPONS } from "./kit.js";

const keen = { ...WEAPONS.sword, bonus: { ...NO_BONUS, toHit: 2, damage: 3, reach: 4 } };
const carrying = (wielding, more) =>
  man("a", "sword/mail-shield", { weapons: [keen, WEAPONS.mace, WEAPONS.halberd], wielding, ...more });
const blowsOf = ({ blows }, id) => blows.filter(({ striker }) => striker === id);

test("a weapon's effects come with it in the click that draws it", () => {
  const played = click(duel(carrying("mace"), "spear"), "a", { weapon: "sword" }, script(12, 1));
  const [blow, ...more] = blowsOf(played, "a");
  expect(modifiers(blow.aim)).toEqual({ effects: 2 });
  expect(blow.damage.total).toBe(4);
  expect(more).toEqual([]);
});

test("a weapon's effects go with it in the click that puts it away", () => {
  const played = click(duel(carrying("sword"), "mace"), "a", { weapon: "mace" }, script(12, 1));
  const [blow] = blowsOf(played, "a");
  expect(modifiers(blow.aim)).toEqual({});
  expect(blow.damage.total).toBe(1);
});

test.each([
  ["mace", { defense: -1 }],
  ["halberd", {}],
])("a shield's effects follow the hands that a %s needs", (weapon, expected) => {
  const shielded = carrying("mace", { shieldBonus: { ...NO_BONUS, defense: 1 } });
  const [blow] = blowsOf(click(duel(shielded, "mace"), "a", { weapon }), "b");
  expect(modifiers(blow.aim)).toEqual(expected);
});
