import { damageOf, takeAim } from "./aim.ts";
import { RuleError } from "./error.ts";
import { attacksOf, drawn, type Fighter, has, inHand } from "./fighter.ts";
import { isAttack } from "./intent.ts";
import type { Melee } from "./melee.ts";
import { gapOf, parryAt } from "./reach.ts";
import { volleyOf } from "./shoot.ts";
import type { Approach, Declaration } from "./state.ts";

/** A declaration as it is asked for. With no target, the fighter keeps the one that it faces. */
export interface Call extends Omit<Declaration, "round" | "engaged"> {
  target?: string;
  approach?: Approach;
}

/** Records a call, replacing any earlier one. If it could not be carried out, this throws and changes nothing. */
export function declare(melee: Melee, id: string, { target: named, approach, ...call }: Call): void {
  const fighter = melee.fighter(id);
  const { name } = fighter;
  if (!melee.isUp(id)) throw new RuleError("down", { name });
  if (melee.hasActed(id)) throw new RuleError("acted", { name });
  if (has(fighter, "stunned")) throw new RuleError("stunned", { name });
  if (call.weapon && !fighter.weapons.some((weapon) => weapon.id === call.weapon)) {
    throw new RuleError("noWeapon", { name });
  }
  const armed = { ...fighter, wielding: call.weapon || fighter.wielding };
  const shooting = call.action === "shoot";
  const target = shooting || isAttack(call) ? chooseTarget(melee, id, named, shooting) : undefined;
  const foe = shooting ? undefined : target;
  if (target) (shooting ? checkShot : checkBlow)(melee, armed, melee.fighter(target), call);
  const flanks = !!approach && approach !== "front";
  if (foe && flanks && melee.pair(id, foe)?.since) throw new RuleError("alreadyClosed", { name });

  const earlier = melee.declared(id)?.engaged;
  if (earlier && earlier !== foe) takeBack(melee, id, earlier);
  const engages = foe && (foe === earlier || !melee.pair(id, foe));
  const stance = melee.stance(id);
  fighter.wielding = armed.wielding;
  stance.declared = { ...call, round: melee.round, ...(engages && { engaged: foe }) };
  stance.target = target ?? stance.target;
  if (!foe) return;

  const pair = melee.engage(id, foe);
  if (pair.assumed && !pair.since) Object.assign(pair, { closer: id, receiver: foe, assumed: false });
  if (flanks) Object.assign(pair, { closer: id, receiver: foe, approach });
  else if (approach && pair.closer === id && !pair.since) pair.approach = approach;
}

type Check = (melee: Melee, fighter: Fighter, defender: Fighter, call: Call) => void;

const checkShot: Check = (melee, fighter, defender, call) => {
  const { weapon, about } = weaponOf(fighter);
  if (!weapon.missile) throw new RuleError("notMissile", about);
  const volley = volleyOf(melee, fighter.id, weapon.missile, defender.id, call.band);
  if ("hindrance" in volley) throw new RuleError(volley.hindrance, about);
  const aim = takeAim(melee.rules, fighter, weapon, defender, { ...call, band: volley.band });
  // An immunity is for the card to reveal, at the price of the shot.
  if (aim.need === null && !aim.immune) throw new RuleError("cannotHit", about);
  damageOf(fighter, weapon);
};

const checkBlow: Check = ({ rules }, fighter, defender, { action }) => {
  const { weapon, about } = weaponOf(fighter);
  if (!weapon.melee) throw new RuleError("notMelee", about);
  // A fault in the weapon is better found now than when the knot's last player declares.
  for (const attack of attacksOf(fighter)) {
    takeAim(rules, fighter, attack, defender);
    damageOf(fighter, attack);
  }
  if (action === "parry" && !parryAt(gapOf(rules, fighter, drawn(defender)))) {
    throw new RuleError("cannotParry", about);
  }
};

function weaponOf(fighter: Fighter) {
  const { name } = fighter;
  const weapon = inHand(fighter);
  if (!weapon) throw new RuleError("noWeapon", { name });
  return { weapon, about: { name, weapon: weapon.name } };
}

/** A click that is replaced leaves no engagement behind, unless something else has come of it. */
function takeBack(melee: Melee, id: string, foe: string): void {
  const pair = melee.pair(id, foe);
  if (pair && !pair.since && !pair.touching && melee.stance(foe).target !== id) melee.part(pair);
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
