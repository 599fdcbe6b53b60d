import type { Column } from "./armor.ts";
import { chanceOfAtLeast, damageDice, type Dice, isHarmless, sumOf, type Term, terms } from "./dice.ts";
import { capabilityOf, tierOf } from "./experience.ts";
import { bonusOf, type Fighter, has, isListed } from "./fighter.ts";
import { columnGuard, type Guard, guardOf } from "./guard.ts";
import { type Lookup, lookUp } from "./lookup.ts";
import { type Cover, COVERS, RANGE_BANDS, type RangeBand } from "./missiles.ts";
import { hasAdvancement, type Rules } from "./options.ts";
import { scaleOf } from "./rulesets.ts";
import { findsJoints, type Weapon } from "./weapon.ts";

export const MARKS = ["man", "unhorse", "horse"] as const;

/** What may be said of an attack when it is declared. */
export interface Choices {
  /** In pips. */
  modifier?: number;
  column?: Column;
  /** Against a rider. */
  mark?: (typeof MARKS)[number];
  band?: RangeBand;
  cover?: Cover;
}

export interface Circumstances extends Choices {
  firstRound?: boolean;
  firstBlow?: boolean;
  fromBehind?: boolean;
  /** The pips that a parry takes. */
  parry?: number;
  /** The horse strikes, not its rider. */
  byHorse?: boolean;
}

export interface Aim extends Lookup {
  modifiers: Term[];
  /** Only silver or magic would do. */
  immune: boolean;
}

/** Everything about a blow but its dice. The defender is absent for a blow at nobody in particular. */
export function takeAim(
  rules: Rules,
  striker: Fighter,
  weapon: Weapon,
  defender: Fighter | undefined,
  now: Circumstances = {},
): Aim {
  const guard = guardAgainst(rules, defender, now);
  const lookup = lookUp(rules, striker, weapon, guard, now.band);
  const { pip, prone } = scaleOf(rules.ruleset);
  const pips = {
    ...ownPips(rules, striker, weapon, now),
    ...(defender && foePips(rules, striker, defender, now)),
  };
  const modifiers = terms({ ...pips, magicArmor: -guard.magic }).map((term) => ({
    ...term,
    value: term.value * pip,
  }));
  if (defender && !canHurt(weapon, defender, now))
    return { ...lookup, need: null, steps: [], modifiers, immune: true };

  const helpless = defender && has(defender, "prone") && !has(defender, "mounted");
  const thrust = !now.band && isListed(rules, weapon) && findsJoints(weapon);
  const opened = helpless && thrust && guard.listed && guard.column.startsWith("plate");
  if (opened && (lookup.need === null || lookup.need > prone)) {
    const steps = [...lookup.steps, { source: "prone", value: prone - (lookup.need ?? 0) }];
    return { ...lookup, need: prone, steps, modifiers, immune: false };
  }
  return { ...lookup, modifiers, immune: false };
}

export function chanceOf({ faces, need, modifiers }: Pick<Aim, "faces" | "need" | "modifiers">): number {
  return need === null ? 0 : chanceOfAtLeast(faces, need - sumOf(modifiers));
}

export function damageOf(striker: Fighter, weapon: Weapon): Dice {
  const dice = damageDice(weapon);
  if (isHarmless(dice)) return dice;
  const { faces } = dice;
  const bonus = dice.bonus + bonusOf(striker, weapon).damage;
  return { faces, bonus: faces.length > 0 ? bonus : Math.max(1, bonus) };
}

export function fightsAsMen(rules: Rules): boolean {
  return hasAdvancement(rules.ruleset) && rules.advancement === "fighting-capability";
}

function guardAgainst(rules: Rules, defender: Fighter | undefined, now: Circumstances): Guard {
  if (!defender) return columnGuard(now.column ?? "none");
  const own =
    now.mark === "horse"
      ? columnGuard(defender.mount.barded ? "barded-horse" : "horse")
      : guardOf(rules, defender, now.fromBehind);
  return now.column ? columnGuard(now.column, own.magic) : own;
}

function ownPips(rules: Rules, striker: Fighter, weapon: Weapon, now: Circumstances) {
  const byTier = hasAdvancement(rules.ruleset) && rules.advancement === "bonus";
  return {
    level: byTier && (scaleOf(rules.ruleset).tiers[tierOf(striker) - 1] ?? 0),
    capability: !!now.firstBlow && fightsAsMen(rules) && capabilityOf(rules.tables, striker).modifier,
    magicWeapon: magicOf(weapon, now),
    effects: bonusOf(striker, weapon).toHit,
    leader: has(striker, "leader") && 1,
    range: rules.ruleset === "alternative" && !!now.band && 2 - RANGE_BANDS.indexOf(now.band),
    cover: !!now.band && -COVERS.indexOf(now.cover ?? "none"),
    rear: !!now.fromBehind && 1,
    ruling: now.modifier ?? 0,
    parry: -(now.parry ?? 0),
  };
}

function foePips(rules: Rules, striker: Fighter, defender: Fighter, now: Circumstances) {
  const handToHand = !now.band && !now.byHorse;
  const [rides, foeRides] = [has(striker, "mounted"), has(defender, "mounted")];
  return {
    rider: handToHand && rides && !foeRides && (now.firstRound ? 2 : 1),
    afoot: handToHand && !rides && foeRides && (now.mark ?? "man") === "man" && -1,
    small: rules.creatures === "nearest-armor" && !!defender.hide?.small && -1,
    defense: now.mark !== "horse" && -bonusOf(defender).defense,
  };
}

const magicOf = (weapon: Weapon, now: Circumstances): number =>
  weapon.magic + (now.band ? (weapon.missile?.magic ?? 0) : 0);

function canHurt(weapon: Weapon, defender: Fighter, now: Circumstances): boolean {
  if (defender.hurtBy === "anything" || now.mark === "horse" || magicOf(weapon, now) !== 0) return true;
  return defender.hurtBy === "silver" && (now.band ? !!weapon.missile?.silver : weapon.silver);
}
