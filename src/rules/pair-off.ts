import { inHand } from "./fighter.ts";
import { areOpposed, closeWith, spacesBetween } from "./ground.ts";
import type { Field } from "./mass/field.ts";

/** As many as can get at one foe, unless the GM says otherwise. */
const MOST_ON_ONE = 2;

/**
 * Sends each closer, fighter or unit, against the nearest of `foes`, or of its enemies, that has room for it.
 * With no closers named, the hostile who are idle go, as long as there is room. Returns how many went.
 * An archer stays where it is and takes aim, at a fighter who needs no room.
 */
export function pairOff(field: Field, order: { closers: string[]; foes: string[] }): number {
  const { melee, ground, units } = field;
  const up = [...ground.keys()].filter((id) => field.stands(id));
  const seen = up.filter((id) => !ground.get(id)?.hidden);
  const named = order.closers.length > 0;
  const engaged = new Map(
    up.map((id) => [id, new Set([...(units.has(id) ? [] : melee.foes(id)), ...field.foes(id)])]),
  );
  const isEngaged = (id: string) => !!engaged.get(id)?.size;
  const shoots = (id: string) => {
    const held = units.has(id) ? undefined : inHand(melee.fighter(id));
    return !held?.melee && !!held?.missile?.shots && !isEngaged(id);
  };
  const isBusy = (id: string) => isEngaged(id) || (shoots(id) && melee.isUp(melee.stance(id).target));
  const idle = () => seen.filter((id) => ground.get(id)?.side === "hostile" && !isBusy(id));
  let sent = 0;

  for (const id of named ? order.closers.filter((closer) => engaged.has(closer)) : idle()) {
    const own = ground.get(id)!;
    const foes = order.foes.length > 0 ? order.foes : seen.filter((foe) => areOpposed(own, ground.get(foe)!));
    const aims = shoots(id);
    let best = { foe: "", crowding: Infinity, away: Infinity };
    for (const foe of foes) {
      const beset = engaged.get(foe);
      // Battles have no missiles.
      if (foe === id || !beset || (aims && units.has(foe))) continue;
      const others = beset.size - Number(beset.has(id));
      const crowding = aims ? 0 : Math.max(0, others + 1 - MOST_ON_ONE);
      const footprint = ground.get(foe)?.footprint;
      // Without tokens, the least beset is the nearest.
      const away = own.footprint && footprint ? spacesBetween(own.footprint, footprint) : others;
      if (crowding < best.crowding || (crowding === best.crowding && away < best.away))
        best = { foe, crowding, away };
    }
    const { foe, crowding } = best;
    if (!foe || (crowding > 0 && !named)) continue;
    sent += 1;
    if (units.has(id) || units.has(foe)) field.engage(id, foe);
    else {
      melee.stance(id).target = foe;
      if (aims) continue;
      closeWith(melee, ground, id, foe);
    }
    engaged.get(id)?.add(foe);
    engaged.get(foe)?.add(id);
  }
  return sent;
}
