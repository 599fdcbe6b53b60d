import { applyChanges, asSource, asSources, deepClone, idOf, withChanges, type Source } from "./json.ts";
import { COLLECTIONS, isKind } from "./kinds.ts";
import type { Write } from "./protocol.ts";

const OVERRIDABLE = ["name", "img", "system", "ownership", "flags"];

/** The source of an unlinked token's actor: a copy of the base actor with the token's delta laid over it. */
export function syntheticSource(base: Source, token: Source): Source {
  const delta = asSource(token.delta);
  const overrides = Object.fromEntries(
    OVERRIDABLE.filter((key) => delta[key]).map((key) => [key, delta[key]]),
  );
  const actor = withChanges(base, overrides);
  for (const key of ["items", "effects"]) {
    const entries = [...asSources(base[key]), ...asSources(delta[key])];
    const latest = new Map(entries.map((entry) => [idOf(entry), entry]));
    actor[key] = [...latest.values()].filter((entry) => !entry._tombstone);
  }
  return deepClone(actor);
}

/** Keeps in the token a write that has just been applied to `actor`, its synthetic actor. */
export function recordInDelta(token: Source, actor: Source, write: Write): void {
  const delta = (token.delta = asSource(token.delta));
  if (write.documentName === "Actor") {
    for (const { _id, ...changes } of write.data) applyChanges(delta, changes);
    return;
  }
  // After Scene.id.Token.id.Actor.id comes the item, if the write is to one of its effects.
  const [holderKind, holderId] = write.parentUuid?.split(".").slice(6) ?? [];
  const key = COLLECTIONS[isKind(holderKind) ? holderKind : write.documentName];
  const touched = new Set(holderId ? [holderId] : write.data.map(idOf));
  const present = new Map(asSources(actor[key]).map((entry) => [idOf(entry), entry]));
  const kept = new Map(asSources(delta[key]).map((entry) => [idOf(entry), entry]));
  for (const _id of touched) kept.set(_id, deepClone(present.get(_id)) ?? { _id, _tombstone: true });
  delta[key] = [...kept.values()];
}
