import type { Choices } from "./aim.ts";
import type { Rolling } from "./dice.ts";
import { isOrdinary } from "./experience.ts";
import { attacksOf, canAct, has, horseOf, inHand, isListed } from "./fighter.ts";
import { intentOf, isAttack } from "./intent.ts";
import type { Melee } from "./melee.ts";
import { type Plan, planKnot, type Slot } from "./plan.ts";
import { firstPlace } from "./reach.ts";
import type { Note, Report } from "./report.ts";
import { shoot } from "./shoot.ts";
import { strike } from "./strike.ts";

/** One fighter's progress through the knot. */
interface Turn {
  /** Its own blows still to come. */
  left: number;
  /** Those of them that pay for a parry. */
  owed: number;
  struck: boolean;
  parried: boolean;
  disarmed: boolean;
}

/** Plays a knot: shots, then blows one at a time. Everyone in it has then acted. */
export function* resolveKnot(melee: Melee, knot: string[]): Rolling<Report> {
  const plan = planKnot(melee, knot);
  const report: Report = { openings: [], blows: [], notes: notesOn(melee, plan) };
  for (const [pair, precedence] of plan.places) {
    const { closer, receiver, approach } = pair;
    report.openings.push({ ...precedence, closer, receiver, approach, firstRound: melee.isFirstRound(pair) });
    pair.since ||= melee.round;
    pair.first = precedence.first;
  }

  const turns = new Map<string, Turn>();
  for (const [id, { action, target }] of plan.intents) {
    const stance = melee.stance(id);
    const owed = Number(stance.forfeitIn === melee.round);
    turns.set(id, { left: 0, owed, struck: false, parried: false, disarmed: false });
    stance.actedIn = melee.round;
    if (action !== "shoot") {
      stance.target = target ?? "";
      continue;
    }
    // An earlier shot may have felled the mark. With no other, the fallen one is kept, as a sign to go on looking.
    stance.target = intentOf(melee, id).target ?? stance.target;
    if (target && canAct(melee.fighter(id))) yield* shoot(melee, id, stance.target, report);
  }
  for (const slot of plan.slots) if (slot.kind !== "horse") turns.get(slot.striker)!.left += 1;
  for (const slot of plan.slots) yield* playSlot(melee, plan, turns, slot, report);
  return report;
}

function* playSlot(
  melee: Melee,
  plan: Plan,
  turns: Map<string, Turn>,
  slot: Slot,
  report: Report,
): Rolling<void> {
  const { rules } = melee;
  const { striker: id, kind } = slot;
  const turn = turns.get(id)!;
  const byHorse = kind === "horse";
  if (!byHorse) turn.left -= 1;
  const striker = melee.fighter(id);
  if (!canAct(striker) || (byHorse ? !has(striker, "mounted") : turn.disarmed)) return;
  if (kind === "counter" && !turn.parried) return;

  const target = targetFor(melee, id);
  if (!target) return;
  const defender = melee.fighter(target);
  if (byHorse ? has(defender, "mounted") : kind === "capability" && !isOrdinary(defender)) return;
  if (!byHorse && turn.owed > 0) {
    turn.owed -= 1;
    report.notes.push({ fighter: id, note: "forfeit" });
    return;
  }

  // A lancer may have been unhorsed since the plan was made.
  const weapon = (!byHorse && striker.weapons.find(({ id }) => id === slot.weapon.id)) || slot.weapon;
  const stated = plan.parries.get(target);
  const open = !byHorse && isListed(rules, weapon) && canAct(defender);
  const parry = open && stated?.against === id ? stated.kind : undefined;
  if (parry) plan.parries.delete(target);

  const pair = melee.engage(id, target);
  if (!pair.since) Object.assign(pair, { first: firstPlace(melee, pair).first, since: melee.round });
  const { modifier = 0, column, mark = "man" }: Choices = (!byHorse && melee.declared(id)) || {};
  const blow = yield* strike(rules, byHorse ? horseOf(striker) : striker, weapon, defender, {
    // A column or a mark was chosen with one foe in mind.
    ...(target === plan.intents.get(id)?.target && { mark, ...(column && { column }) }),
    kind,
    modifier,
    byHorse,
    firstRound: melee.isFirstRound(pair),
    firstBlow: !byHorse && !turn.struck,
    fromBehind: melee.isSurprised(target, id),
    parry: parry ? (parry === "free" && rules.printedParries ? 1 : 2) : 0,
    breaks: rules.printedParries && !!parry && parry !== "forfeit" && !inHand(defender)?.natural,
  });
  report.blows.push(blow);
  turn.struck ||= !byHorse;
  if (blow.stun) melee.stance(target).stunnedUntil = melee.round + blow.stun;

  const other = turns.get(target);
  if (!parry || !other) return;
  other.parried = blow.result === "parried" || blow.result === "cannot";
  if (blow.result === "broke") {
    other.disarmed = true;
    const broken = inHand(defender);
    defender.weapons = defender.weapons.filter((weapon) => weapon !== broken);
  }
  if (parry !== "forfeit" || blow.result === "cannot") return;
  if (other.left > other.owed) other.owed += 1;
  else melee.stance(target).forfeitIn = melee.round + 1;
}

/** Blows left when a target falls pass to the next foe engaged, who becomes the target. */
function targetFor(melee: Melee, id: string): string | undefined {
  const stance = melee.stance(id);
  if (melee.isUp(stance.target)) return stance.target;
  const next = melee.nextFoe(id);
  if (next) stance.target = next;
  return next;
}

function notesOn(melee: Melee, plan: Plan): Note[] {
  return [...plan.intents].flatMap(([id, intent]): Note[] => {
    const note = (what: Note["note"]) => [{ fighter: id, note: what }];
    const { action, target } = intent;
    if (action === "hold" || action === "withdraw") return note(action);
    if (!target) return [];
    if (has(melee.fighter(id), "stunned")) return note("stunned");
    if (!isAttack(intent)) return [];
    if (melee.isSurprised(id, target)) return note("surprised");
    if (attacksOf(melee.fighter(id)).length === 0) return note("unarmed");
    return melee.declared(id)?.action === "parry" && !plan.parries.has(id) ? note("noParry") : [];
  });
}
