import type { Rules } from "../options.ts";
import { type Attack, killingFaces } from "./attack.ts";
import { type ClashChoices, planClash, type Sides } from "./clash.ts";
import type { Force } from "./force.ts";

const MEAN_DAMAGE = 3.5;

/** One side's attack, and what it does on average. */
export interface Forecast {
  attack: Attack;
  kills: number;
  /** The figures that the foe loses, never more than it has. Null against a champion. */
  figures: number | null;
  /** The damage rolled against a champion, whatever its hit points. Null against a unit. */
  damage: number | null;
}

/** The expected losses. A side that can roll no dice is not refused here: its `hindrance` says why. */
export function forecast(
  rules: Rules,
  attacker: Force,
  defender: Force,
  choices: ClashChoices = {},
): Sides<Forecast> {
  const plan = planClash(rules, attacker, defender, choices);
  return { attacker: expected(plan.attacker, defender), defender: expected(plan.defender, attacker) };
}

function expected(attack: Attack, foe: Force): Forecast {
  const kills = meanKills(attack, Infinity);
  return foe.kind === "unit"
    ? { attack, kills, figures: meanKills(attack, foe.figures), damage: null }
    : { attack, kills, figures: null, damage: kills * MEAN_DAMAGE };
}

const chanceAt = (face: number): number => Math.min(6, Math.max(0, 7 - face)) / 6;

function meanKills(attack: Attack, most: number): number {
  const { face, plusFace } = killingFaces(attack);
  if (plusFace === null) return cappedMean(attack.dice, chanceAt(face), most);
  const others = (room: number) => cappedMean(attack.dice - 1, chanceAt(face), room);
  return chanceAt(plusFace) * (1 + others(most - 1)) + (1 - chanceAt(plusFace)) * others(most);
}

/** The mean number of successes, when no more than `most` count. */
function cappedMean(dice: number, chance: number, most: number): number {
  if (dice <= most || chance === 0 || chance === 1) return Math.min(dice * chance, most);
  // Logarithms, because the chance of no kill among thousands of dice is too small for a float.
  let logChance = dice * Math.log1p(-chance);
  let shortfall = 0;
  for (let kills = 0; kills < most; kills++) {
    shortfall += (most - kills) * Math.exp(logChance);
    logChance += Math.log(((dice - kills) * chance) / ((kills + 1) * (1 - chance)));
  }
  return most - shortfall;
}
