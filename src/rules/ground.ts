import { inHand } from "./fighter.ts";
import type { Melee } from "./melee.ts";

/** Where a token stands, in grid spaces. */
export interface Footprint {
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
}

export const SIDES = ["friendly", "hostile", "neutral"] as const;
export type Side = (typeof SIDES)[number];

/** A fighter's side and whereabouts. One without a token has no footprint. */
export interface Standing {
  side: Side;
  hidden: boolean;
  footprint: Footprint | null;
}

export type Ground = ReadonlyMap<string, Standing>;

/** As many as can get at one fighter, unless the GM says otherwise. */
const MOST_ON_ONE = 2;

export const areOpposed = (a: Standing, b: Standing): boolean =>
  a.side !== b.side && ![a.side, b.side].includes("neutral");

/** Less than half a space between them, which suits square, hex and gridless scenes alike. */
export function inContact(a: Footprint, b: Footprint): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return Math.max(across, down) < 0.5 && Math.abs(a.z - b.z) <= Math.max(a.height, b.height);
}

/** From center to center, in a straight line. */
export function spacesBetween(a: Footprint, b: Footprint): number {
  return Math.hypot(a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2, a.z - b.z);
}

/**
 * Engages a fighter with the foes that it now touches and parts it from those that it has left.
 * One who has not moved, but joined the fight where it stood, has no claim to be the closer.
 */
export function makeContact(melee: Melee, ground: Ground, id: string, moved: boolean): void {
  const own = ground.get(id);
  if (!own?.footprint || !melee.isUp(id)) return;
  for (const [foe, other] of ground) {
    if (foe === id || !other.footprint || !melee.isUp(foe)) continue;
    const known = melee.pair(id, foe);
    if (!inContact(own.footprint, other.footprint)) {
      if (known?.touching) melee.part(known);
    } else if (known) {
      if (moved && !known.touching && !known.since && known.closer !== id) {
        Object.assign(known, { closer: id, receiver: foe, approach: "front" });
      }
      known.touching = true;
    } else if (areOpposed(own, other) && !own.hidden && !other.hidden) {
      Object.assign(melee.engage(id, foe), { touching: true, assumed: !moved });
    }
  }
}

/** Ends the engagements of those whose tokens met and no longer touch. */
export function partSeparated(melee: Melee, ground: Ground): void {
  for (const pair of melee.pairs) {
    const [a, b] = [ground.get(pair.closer)?.footprint, ground.get(pair.receiver)?.footprint];
    if (pair.touching && a && b && !inContact(a, b)) melee.part(pair);
  }
}

/** Engages a fighter with a foe, and remembers whether their tokens have met. */
export function closeWith(melee: Melee, ground: Ground, id: string, foe: string): void {
  const [own, other] = [ground.get(id)?.footprint, ground.get(foe)?.footprint];
  melee.engage(id, foe).touching ||= !!own && !!other && inContact(own, other);
}

/**
 * Sends each closer against the nearest of `foes`, or of its enemies, that has room for it.
 * With no closers named, the hostile who are idle go, as long as there is room. Returns how many went.
 * An archer stays where it is and takes aim, at a foe who needs no room.
 */
export function pairOff(melee: Melee, ground: Ground, order: { closers: string[]; foes: string[] }): number {
  const up = [...ground.keys()].filter((id) => melee.isUp(id));
  const seen = up.filter((id) => !ground.get(id)?.hidden);
  const named = order.closers.length > 0;
  const shoots = (id: string) => {
    const held = inHand(melee.fighter(id));
    return !held?.melee && !!held?.missile?.shots && !melee.facing(id);
  };
  const isBusy = (id: string) => !!melee.facing(id) || (shoots(id) && melee.isUp(melee.stance(id).target));
  const idle = () => seen.filter((id) => ground.get(id)?.side === "hostile" && !isBusy(id));
  const load = new Map(up.map((id) => [id, melee.foes(id).toArray().length]));
  let sent = 0;

  for (const id of named ? order.closers.filter((closer) => melee.isUp(closer)) : idle()) {
    const own = ground.get(id)!;
    const foes = order.foes.length > 0 ? order.foes : seen.filter((foe) => areOpposed(own, ground.get(foe)!));
    const aims = shoots(id);
    let best = { foe: "", crowding: Infinity, away: Infinity };
    for (const foe of foes) {
      if (foe === id || !melee.isUp(foe)) continue;
      const others = (load.get(foe) ?? 0) - Number(!!melee.pair(id, foe));
      const crowding = aims ? 0 : Math.max(0, others + 1 - MOST_ON_ONE);
      const footprint = ground.get(foe)?.footprint;
      // Without tokens, the least beset is the nearest.
      const away = own.footprint && footprint ? spacesBetween(own.footprint, footprint) : others;
      if (crowding < best.crowding || (crowding === best.crowding && away < best.away))
        best = { foe, crowding, away };
    }
    if (!best.foe || (best.crowding > 0 && !named)) continue;
    melee.stance(id).target = best.foe;
    sent += 1;
    if (aims) continue;
    if (!melee.pair(id, best.foe)) load.set(best.foe, (load.get(best.foe) ?? 0) + 1);
    closeWith(melee, ground, id, best.foe);
  }
  return sent;
}
