import { type Armor, hasShield, suitOf } from "./armor.ts";
import { rollThrough } from "./dice.ts";
import { type Fighter, makeFighter } from "./fighter.ts";
import { Melee } from "./melee.ts";
import type { Rules } from "./options.ts";
import { resolveRound } from "./round.ts";
import type { Approach } from "./state.ts";
import type { Blow } from "./strike.ts";
import type { Weapon } from "./weapon.ts";

/** A first-level fighter known only by weapon, armor and hit points. */
export function kitFighter(id: string, weapon: Weapon, armor: Armor, hp: number): Fighter {
  const worn = { suit: suitOf(armor), shield: hasShield(armor), suitMagic: 0, shieldMagic: 0 };
  return makeFighter(id, { hp, worn, weapons: [weapon] });
}

/** A knot of two in its first round. Each fights by its standing order. */
export function startDuel(
  rules: Rules,
  closer: Fighter,
  receiver: Fighter,
  approach: Approach = "front",
): Melee {
  const melee = new Melee(rules, 1, [closer, receiver]);
  melee.engage(closer.id, receiver.id).approach = approach;
  return melee;
}

/** Far below any die, since a target number of 1 cannot otherwise be missed. */
export const MISS = -Infinity;

/** Plays a round in which every blow misses. */
export function missRound(melee: Melee): Blow[] {
  return rollThrough(resolveRound(melee), () => [MISS]).flatMap(({ blows }) => blows);
}

/** Plays rounds in which every blow misses, and lists the strikers of each. */
export function orderOfBlows(melee: Melee, rounds: number): string[][] {
  return Array.from({ length: rounds }, () => missRound(melee).map((blow) => blow.striker));
}
