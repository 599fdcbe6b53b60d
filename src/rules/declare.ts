import { damageOf, takeAim } from "./aim.ts";
import { RuleError } from "./error.ts";
import { attacksOf, has, inHand } from "./fighter.ts";
import { isAttack } from "./intent.ts";
import type { Melee } from "./melee.ts";
import { gapOf, parryAt } from "./reach.ts";
import { volleyOf } from "./shoot.ts";
import type { Approach, Declaration } from "./state.ts";

/** A declaration as it is asked for. With no target, the fighter keeps the one that it faces. */
export interface Call extends Omit<Declaration, "round"> {
  target?: string;
  approach?: Approach;
}

/** Checks a call and records it, replacing any earlier one. It throws if the call could not be carried out. */
export function declare(melee: Melee, id: string, { target: named, approach, ...call }: Call): void {
  const fighter = melee.fighter(id);
  const stance = melee.stance(id);
  const { name } = fighter;
  if (!melee.isUp(id)) throw new RuleError("down", { name });
  if (melee.hasActed(id)) throw new RuleError("acted", { name });
  if (has(fighter, "stunned")) throw new RuleError("stunned", { name });
  if (call.weapon && !fighter.weapons.some((weapon) => weapon.id === call.weapon)) {
    throw new RuleError("noWeapon", { name });
  }
  fighter.wielding = call.weapon || fighter.wielding;
  stance.declared = { ...call, round: melee.round };
  if (!isAttack(call) && call.action !== "shoot") return;

  const weapon = inHand(fighter);
  if (!weapon) throw new RuleError("noWeapon", { name });
  const target = chooseTarget(melee, id, named, call.action === "shoot");
  const defender = melee.fighter(target);
  const about = { name, weapon: weapon.name };
  stance.target = target;

  if (call.action === "shoot") {
    if (!weapon.missile) throw new RuleError("notMissile", about);
    const volley = volleyOf(melee, id, weapon.missile, target, call.band);
    if ("hindrance" in volley) throw new RuleError(volley.hindrance, about);
    const aim = takeAim(melee.rules, fighter, weapon, defender, { ...call, band: volley.band });
    // An immunity is for the card to reveal, at the price of the shot.
    if (aim.need === null && !aim.immune) throw new RuleError("cannotHit", about);
    damageOf(fighter, weapon);
    return;
  }

  if (!weapon.melee) throw new RuleError("notMelee", about);
  // A fault in the weapon is better found now than when the knot's last player declares.
  for (const attack of attacksOf(fighter)) {
    takeAim(melee.rules, fighter, attack, defender);
    damageOf(fighter, attack);
  }
  if (call.action === "parry" && !parryAt(gapOf(melee.rules, fighter, defender))) {
    throw new RuleError("cannotParry", about);
  }
  const pair = melee.engage(id, target);
  if (pair.assumed && !pair.since) Object.assign(pair, { closer: id, receiver: target, assumed: false });
  if (!approach || approach === "front") return;
  if (pair.since) throw new RuleError("alreadyClosed", { name });
  Object.assign(pair, { closer: id, receiver: target, approach });
}

function chooseTarget(melee: Melee, id: string, named: string | undefined, shooting: boolean): string {
  const { name } = melee.fighter(id);
  if (named === id) throw new RuleError("selfTarget", { name });
  if (named && melee.isUp(named)) return named;
  const remembered = melee.stance(id).target;
  // A targeting mark lingers on the fallen, so it gives way to a foe who is still there.
  const target = shooting && melee.isUp(remembered) ? remembered : melee.facing(id);
  if (target) return target;
  throw new RuleError(named ? "targetDown" : "noTarget", { name });
}
