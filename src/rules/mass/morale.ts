import { type Rolling, sum } from "../dice.ts";
import { type Fighter, has } from "../fighter.ts";
import type { Tables } from "../table.ts";
import type { Unit } from "./force.ts";
import { countIn, type Troop, troopOfKit } from "./troops.ts";

/** Troops hold on their number or more, and published monsters on theirs or less. */
export interface Morale {
  number: number;
  holds: "orMore" | "orLess";
  /** The row of the troop table that gave the number. */
  from: Troop | "own";
}

export interface MoraleCheck extends Morale {
  dice: number[];
  /** Positive always helps, so it comes off a roll that must be low. */
  modifier: number;
  total: number;
  held: boolean;
}

export interface LossCheck extends MoraleCheck {
  /** The share of full strength whose loss brought it. */
  share: { parts: number; of: number };
}

/** One of a side in a fight man to man. */
export interface Member {
  fighter: Fighter;
  /** A monster's published morale. */
  morale: number | null;
}

export function* checkMorale(by: string, morale: Morale, modifier = 0): Rolling<MoraleCheck> {
  const high = morale.holds === "orMore";
  const bonus = high ? modifier : 0 - modifier;
  const dice = yield { purpose: "morale", by, faces: [6, 6], bonus };
  const total = sum(dice) + bonus;
  return { ...morale, dice, modifier, total, held: high ? total >= morale.number : total <= morale.number };
}

export function troopMorale(tables: Tables, troop: Troop): Morale {
  return { number: tables.number("troops", troop, "holds-on"), holds: "orMore", from: troop };
}

function unitMorale(tables: Tables, { troop, holdsOn }: Unit): Morale {
  return holdsOn === null ? troopMorale(tables, troop) : { number: holdsOn, holds: "orMore", from: "own" };
}

/** One check for each threshold that the unit crosses in falling to `left` figures, until one fails. */
export function* checkLosses(tables: Tables, unit: Unit, left: number): Rolling<LossCheck[]> {
  const of = countIn(tables, "troops", unit.troop, "loss-one-in");
  const crossed = (figures: number) => Math.floor(((unit.strength - figures) * of) / unit.strength);
  const checks: LossCheck[] = [];
  if (left === 0) return checks;
  for (let parts = crossed(unit.figures) + 1; parts <= crossed(left); parts++) {
    const check = yield* checkMorale(unit.id, unitMorale(tables, unit));
    checks.push({ ...check, share: { parts, of } });
    if (!check.held) break;
  }
  return checks;
}

function memberMorale(tables: Tables, { fighter, morale }: Member): Morale {
  if (morale === null) return troopMorale(tables, troopOfKit(fighter));
  return { number: morale, holds: "orLess", from: "own" };
}

/** The check that a side owes, man to man, or null. It owes one only, when a third of it is down. */
export function moraleDue(tables: Tables, side: Member[], hasChecked: boolean): Morale | null {
  const down = side.filter(({ fighter }) => fighter.hp <= 0);
  return hasChecked || down.length * 3 < side.length ? null : sideMorale(tables, side);
}

/** The figure of a side's leader, or else the commonest among those standing. Null if none stands. */
export function sideMorale(tables: Tables, side: Member[]): Morale | null {
  const standing = side.filter(({ fighter }) => fighter.hp > 0);
  const leader = standing.find(({ fighter }) => has(fighter, "leader"));
  const figures = (leader ? [leader] : standing).map((member) => memberMorale(tables, member));
  const alike = Map.groupBy(figures, ({ number, holds }) => `${number} ${holds}`);
  return [...alike.values()].toSorted((a, b) => b.length - a.length)[0]?.[0] ?? null;
}
