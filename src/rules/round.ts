import { type Call, declare } from "./declare.ts";
import type { Rolling } from "./dice.ts";
import { intentOf, isAwaited, isUndecided, knotsOf } from "./intent.ts";
import type { Melee } from "./melee.ts";
import type { Report } from "./report.ts";
import { resolveKnot } from "./resolve.ts";

/** One click: declares, and plays whatever no longer has anyone to wait for. */
export function* declareAndPlay(melee: Melee, id: string, call: Call): Rolling<Report[]> {
  // A shooter has acted by the time that its foes reply, so it is no longer found in their knot.
  const shot = call.action === "shoot";
  const left = new Set(shot ? knotsOf(melee).find((knot) => knot.includes(id)) : []);
  declare(melee, id, call);

  const shots = shot ? [yield* resolveKnot(melee, [id])] : [];
  return [...shots, ...(yield* playCalled(melee, left))];
}

/** Plays each knot that holds a declaration or one of `left`, and waits for nobody. */
export function* playCalled(melee: Melee, left: ReadonlySet<string>): Rolling<Report[]> {
  const reports: Report[] = [];
  // Any knot may have lost the last that it was waiting for: one who turned away, or whose foe was shot.
  for (const knot of knotsOf(melee)) {
    const called = knot.some((member) => left.has(member) || melee.declared(member));
    if (!called || knot.some((member) => isAwaited(melee, member))) continue;
    // To be shot at does not spend a round.
    const acting = knot.filter((member) => melee.declared(member) || actsUnbidden(melee, member));
    if (isBusy(melee, acting)) reports.push(yield* resolveKnot(melee, acting));
  }
  return reports;
}

const actsUnbidden = (melee: Melee, id: string): boolean =>
  melee.isUp(id) && !isUndecided(melee, id) && isBusy(melee, [id]);

/** Plays all that is left, with the undeclared striking, and starts the next round. */
export function* resolveRound(melee: Melee): Rolling<Report[]> {
  const reports: Report[] = [];
  // Shots by standing order fall before any melee, even that of another knot.
  const shooters = knotsOf(melee)
    .flat()
    .filter((id) => intentOf(melee, id).action === "shoot" && intentOf(melee, id).target);
  if (shooters.length > 0) reports.push(yield* resolveKnot(melee, shooters));
  for (const knot of knotsOf(melee)) {
    // An earlier knot's blows may have passed on to someone in this one.
    const standing = knot.filter((id) => melee.isUp(id));
    if (isBusy(melee, standing) || standing.some((id) => melee.declared(id))) {
      reports.push(yield* resolveKnot(melee, standing));
    }
  }
  endRound(melee);
  return reports;
}

/** One who holds with nobody near stays free to think again until the round ends. */
const isBusy = (melee: Melee, knot: string[]): boolean => knot.some((id) => intentOf(melee, id).target);

export function endRound(melee: Melee): void {
  const leaves = (id: string) => !melee.isUp(id) || melee.declared(id)?.action === "withdraw";
  for (const pair of melee.pairs) if (leaves(pair.closer) || leaves(pair.receiver)) melee.part(pair);
  for (const fighter of melee.fighters) {
    const stance = melee.stance(fighter.id);
    stance.declared = null;
    if (!stance.stunnedUntil || stance.stunnedUntil > melee.round) continue;
    stance.stunnedUntil = 0;
    fighter.conditions = fighter.conditions.filter(
      (condition) => condition !== "stunned" && condition !== "prone",
    );
  }
  melee.round += 1;
}
