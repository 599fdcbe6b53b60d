import type { Call } from "../declare.ts";
import type { Rolling } from "../dice.ts";
import { RuleError } from "../error.ts";
import { drawn } from "../fighter.ts";
import { closeWith } from "../ground.ts";
import { type Clash, clash, type ClashChoices, type ClashSide, planClash, type Sides } from "./clash.ts";
import { type FantasticBlow, type FantasticChoices, fantasticRound } from "./fantastic.ts";
import { isBroken, RESULTS } from "./fate.ts";
import type { Field } from "./field.ts";

/** Refuses a call that has no place in a battle, and puts its weapon in a fighter's hand. */
export function makeReady(field: Field, id: string, { action, weapon: chosen }: Call): void {
  const unit = field.units.get(id);
  const { name } = unit ?? field.melee.fighter(id);
  if (field.hasFought(id)) throw new RuleError(unit ? "massFought" : "acted", { name });
  if (action !== "strike") throw new RuleError("massOnlyStrike", { name });
  if (unit || !chosen) return;
  const fighter = field.melee.fighter(id);
  const weapon = fighter.weapons.find((each) => each.id === chosen);
  if (!weapon) throw new RuleError("noWeapon", { name });
  if (!weapon.melee) throw new RuleError("massOnlyStrike", { name });
  fighter.wielding = chosen;
}

/** One clash, with its losses, spent rounds and engagement left on the field. */
export function* joinBattle(field: Field, id: string, foe: string, choices: ClashChoices): Rolling<Clash> {
  const result = yield* clash(field.melee.rules, field.force(id), field.force(foe), choices);
  // A second melee in one round does not call off a retreat.
  if (choices.busy && field.units.has(foe) && result.defender.left > 0) {
    const fates = [result.defender.fate, field.fates.get(foe)];
    result.defender.fate = RESULTS.findLast((worst) => fates.includes(worst)) ?? "fightsOn";
  }
  field.engage(id, foe, !choices.busy);
  spend(field, id);
  if (!choices.busy) spend(field, foe);
  suffer(field, id, result.attacker);
  suffer(field, foe, result.defender);
  return result;
}

/** The clashes of all who are engaged or in contact and have yet to fight. */
export function* resolveBattles(field: Field): Rolling<Clash[]> {
  const { melee } = field;
  const ids = [...field.units.keys(), ...melee.fighters.map(({ id }) => id)];
  // Two who face each other go first, so that a third does not draw the reply.
  const paired = ids.filter((id) => field.facing(field.facing(id) ?? "") === id);
  const clashes: Clash[] = [];
  for (const id of new Set([...paired, ...ids])) {
    const foe = field.foes(id).find((other) => field.isFree(id, other, true) && canAttack(field, id, other));
    if (foe) clashes.push(yield* joinBattle(field, id, foe, { busy: !field.isFree(foe, id, true) }));
  }
  for (const { id } of melee.fighters) if (melee.declared(id)?.action === "withdraw") field.disengage(id);
  return clashes;
}

/** A round of fantastic combat, in place of both fighters' blows. `kinds` are the rows set for them. */
export function* fightFantastic(
  field: Field,
  ids: Sides<string>,
  kinds: Sides<string>,
  choices: FantasticChoices,
): Rolling<Sides<FantasticBlow>> {
  const { melee } = field;
  const figure = (side: keyof typeof ids) => {
    const unit = field.units.get(ids[side]);
    if (unit) throw new RuleError("massUnitNotFantastic", { name: unit.name });
    return { fighter: drawn(melee.fighter(ids[side])), kind: kinds[side] };
  };
  const blows = yield* fantasticRound(melee.rules, figure("attacker"), figure("defender"), choices);
  closeWith(melee, field.ground, ids.attacker, ids.defender);
  const pair = melee.engage(ids.attacker, ids.defender);
  pair.since ||= melee.round;
  pair.first ||= ids.attacker;
  melee.stance(ids.attacker).target = ids.defender;
  spend(field, ids.attacker);
  if (!choices.busy) spend(field, ids.defender);
  const both = [blows.attacker, blows.defender];
  for (const { target, lost } of both) melee.fighter(target).hp -= lost;
  if (both.some(({ result }) => result === "drivesBack")) melee.part(pair);
  return blows;
}

const canAttack = (field: Field, id: string, foe: string): boolean =>
  !planClash(field.melee.rules, field.force(id), field.force(foe)).attacker.hindrance;

function spend(field: Field, id: string): void {
  const { melee } = field;
  if (field.units.has(id)) field.posting(id).foughtIn = melee.round;
  else Object.assign(melee.stance(id), { actedIn: melee.round, declared: null });
}

function suffer(field: Field, id: string, { left, fate }: ClashSide): void {
  const unit = field.units.get(id);
  if (unit) Object.assign(unit, { figures: left, broken: isBroken(fate) ? fate : unit.broken });
  else field.melee.fighter(id).hp = left;
  field.fates.set(id, fate);
  if (fate !== "fightsOn") field.disengage(id);
}
