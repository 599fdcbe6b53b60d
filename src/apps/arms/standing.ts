import { listOf, t } from "../../platform/words.ts";
import { has, inHand } from "../../rules/fighter.ts";
import { intentOf, isAwaited, knotsOf } from "../../rules/intent.ts";
import type { Melee } from "../../rules/melee.ts";
import { firstPlace } from "../../rules/reach.ts";
import { newPair } from "../../rules/state.ts";
import { reasonText } from "../phrases.ts";

export type Standing = "down" | "stunned" | "acted" | "declared" | "awaited" | "ready";

export function standingOf(melee: Melee, id: string): Standing {
  if (!melee.isUp(id)) return "down";
  if (melee.hasActed(id)) return "acted";
  if (has(melee.fighter(id), "stunned")) return "stunned";
  if (melee.declared(id)) return "declared";
  return isAwaited(melee, id) ? "awaited" : "ready";
}

/** A sentence on where a fighter stands in the round. */
export function standingText(melee: Melee, id: string): string {
  const standing = standingOf(melee, id);
  if (standing !== "declared") return t(`RP.Standing.${standing}Text`, { round: melee.round });
  const { action, target } = intentOf(melee, id);
  const awaited =
    knotsOf(melee)
      .find((knot) => knot.includes(id))
      ?.filter((other) => isAwaited(melee, other)) ?? [];
  return t(awaited.length > 0 ? "RP.Standing.declaredWaiting" : "RP.Standing.declaredText", {
    call: t(`RP.Declared.${target || action === "withdraw" ? action : "hold"}`, {
      weapon: inHand(melee.fighter(id))?.name ?? "",
      target: target ? melee.fighter(target).name : "",
    }),
    names: listOf(awaited.map((other) => melee.fighter(other).name)),
  });
}

/** Who closed and who is first, as things stand or, if the two have not met, should `id` close. */
export function placeText(melee: Melee, id: string, foe: string): string {
  const known = melee.pair(id, foe);
  const pair =
    known && !(known.assumed && !known.since)
      ? known
      : { ...newPair(id, foe), ruling: known?.ruling ?? null };
  const place = firstPlace(melee, pair);
  const name = (fighter: string) => melee.fighter(fighter).name;
  const closing = t(`RP.Closing.${pair.approach}`, {
    closer: name(pair.closer),
    receiver: name(pair.receiver),
  });
  const reason = reasonText(place, name(place.first), name(place.first === id ? foe : id));
  return melee.isFirstRound(pair) ? `${closing} ${reason}` : reason;
}
