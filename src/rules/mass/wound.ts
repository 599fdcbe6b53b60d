import { isOrdinary } from "../experience.ts";
import type { Fighter } from "../fighter.ts";
import type { Rules } from "../options.ts";

/** The hit points that damage takes: never more than are left, and all of them from a lethal blow. */
export function hitPointsLost(rules: Rules, fighter: Fighter, damage: number): number {
  return damage > 0 && rules.lethalBlows && isOrdinary(fighter) ? fighter.hp : Math.min(fighter.hp, damage);
}
