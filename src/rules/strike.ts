import { type Aim, type Circumstances, damageOf, takeAim } from "./aim.ts";
import { type Ask, type Dice, formulaOf, isHarmless, type Rolling, sum, sumOf } from "./dice.ts";
import { isOrdinary } from "./experience.ts";
import { type Fighter, has } from "./fighter.ts";
import type { RangeBand } from "./missiles.ts";
import type { Rules } from "./options.ts";
import { scaleOf } from "./rulesets.ts";
import { afoot, type Weapon } from "./weapon.ts";

export type BlowKind = "blow" | "counter" | "capability" | "horse" | "shot";

export interface Blow {
  striker: string;
  target: string;
  weapon: string;
  kind: BlowKind;
  /** Of a shot. */
  range?: RangeBand;
  aim: Aim;
  dice: number[];
  total: number;
  result: "hit" | "miss" | "parried" | "broke" | "unhorsed" | "cannot";
  /** `lost` is what came off the hit points: never more than were left. */
  damage: { formula: string; dice: number[]; total: number; lost: number; onHorse: boolean } | null;
  felled: boolean;
  /** Rounds of stun after a fall from a horse. */
  stun: number;
}

export interface Swing extends Circumstances {
  kind: BlowKind;
  /** The parrying weapon breaks if the roll, before the parry, is just the number needed. */
  breaks?: boolean;
}

/** An attack roll tells what hangs on it, so that the odds can be worked out without rolling it. */
export interface AttackAsk extends Ask<Aim> {
  detail: Aim;
  stakes: { target: string; swing: Swing; harm: Dice };
}

export const isAttackAsk = (ask: Ask): ask is AttackAsk => ask.purpose === "attack";

const STUN_BY_DIE = [0, 0, 1, 1, 1, 3];

/** What comes of an attack roll whose dice add up to `rolled`. */
export function resultOf(rules: Rules, { detail: aim, bonus, stakes }: AttackAsk, rolled: number) {
  const { parry = 0, breaks } = stakes.swing;
  const margin = rolled + bonus - (aim.need ?? Infinity);
  if (margin >= 0) return "hit";
  // Counted in pips, so that a weapon breaks as often on d100 as on d20.
  if (breaks && Math.floor(margin / scaleOf(rules.ruleset).pip) === -parry) return "broke";
  return parry ? "parried" : "miss";
}

export const woundOf = (harm: Dice, rolled: number): number =>
  isHarmless(harm) ? 0 : Math.max(1, rolled + harm.bonus);

export const fallsToAnyHit = (rules: Rules, fighter: Fighter): boolean =>
  rules.lethalBlows && isOrdinary(fighter);

/** The hit points that damage takes: never more than are left, and all of them from a lethal blow. */
export const hitPointsLost = (rules: Rules, fighter: Fighter, damage: number): number =>
  damage > 0 && fallsToAnyHit(rules, fighter) ? fighter.hp : Math.min(fighter.hp, damage);

/** Rolls one blow and changes the defender to match. */
export function* strike(
  rules: Rules,
  striker: Fighter,
  weapon: Weapon,
  defender: Fighter,
  swing: Swing,
): Rolling<Blow> {
  const now: Swing = { ...swing, mark: has(defender, "mounted") ? (swing.mark ?? "man") : "man" };
  const aim = takeAim(rules, striker, weapon, defender, now);
  const harm = damageOf(striker, weapon);
  const blow: Blow = {
    striker: striker.id,
    target: defender.id,
    weapon: weapon.name,
    kind: now.kind,
    ...(now.band && { range: now.band }),
    aim,
    dice: [],
    total: 0,
    result: "cannot",
    damage: null,
    felled: false,
    stun: 0,
  };
  if (aim.need === null) return blow;

  const bonus = sumOf(aim.modifiers);
  const stakes = { target: defender.id, swing: now, harm };
  const ask: AttackAsk = { purpose: "attack", by: striker.id, faces: aim.faces, bonus, detail: aim, stakes };
  blow.dice = yield ask;
  blow.total = sum(blow.dice) + bonus;
  const result = resultOf(rules, ask, sum(blow.dice));
  if (result !== "hit") return { ...blow, result };

  if (now.mark === "unhorse") {
    const [die = 1] = yield { purpose: "fall", by: striker.id, faces: [6], bonus: 0 };
    const stun = STUN_BY_DIE[die - 1] ?? 0;
    dismount(rules, defender);
    if (stun) defender.conditions = [...new Set([...defender.conditions, "stunned", "prone"] as const)];
    return { ...blow, result: "unhorsed", stun };
  }

  const dice = harm.faces.length ? yield { purpose: "damage", by: striker.id, ...harm } : [];
  const total = woundOf(harm, sum(dice));
  const onHorse = now.mark === "horse";
  const body = onHorse ? defender.mount : defender;
  const lost = onHorse ? Math.min(body.hp, total) : hitPointsLost(rules, defender, total);
  body.hp -= lost;
  if (onHorse && body.hp === 0) dismount(rules, defender);
  const damage = { formula: formulaOf(harm), dice, total, lost, onHorse };
  return { ...blow, result: "hit", damage, felled: body.hp === 0 };
}

function dismount(rules: Rules, rider: Fighter): void {
  rider.weapons = rider.weapons.map((weapon) => afoot(weapon, rules.tables));
  rider.conditions = rider.conditions.filter((condition) => condition !== "mounted");
}
