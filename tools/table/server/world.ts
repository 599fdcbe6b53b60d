import { recordInDelta, syntheticSource } from "../shared/delta.ts";
import { applyChanges, asSources, deepClone, idOf, isId, type Source } from "../shared/json.ts";
import { COLLECTIONS, EMBEDDED, isKind, WORLD_KINDS, type Kind } from "../shared/kinds.ts";
import type { Snapshot, Write } from "../shared/protocol.ts";
import { SEATS, userId } from "../shared/users.ts";

/** A document and its ancestors, outermost first. */
export type Lineage = { kind: Kind; source: Source }[];

/** The stored documents. Like Foundry's server, it knows nothing of the system's data models. */
export class World {
  readonly #root: Source;
  readonly #indexes = new WeakMap<Source[], Map<string, Source>>();

  constructor(snapshot: Snapshot = {}) {
    const keys = WORLD_KINDS.map((kind) => COLLECTIONS[kind]);
    this.#root = Object.fromEntries(keys.map((key) => [key, deepClone(snapshot[key] ?? [])]));
    for (const [seat, user] of Object.entries(SEATS)) {
      if (!this.find("User", userId(seat))) this.#add(this.#root, "User", { _id: userId(seat), ...user });
    }
  }

  /** The live data, to be serialized at once. */
  toJSON(): Snapshot {
    return this.#root as Snapshot;
  }

  find(kind: Kind, id: unknown, holder = this.#root): Source | undefined {
    return this.#index(holder, kind).get(String(id));
  }

  actorOf(token: Source): Source | undefined {
    const base = this.find("Actor", token.actorId);
    return base && !token.actorLink ? syntheticSource(base, token) : base;
  }

  /** Applies all of a write or none of it. `check` sees each document's lineage first, and may throw. */
  apply(write: Write, check: (lineage: Lineage, entry: Source) => void): void {
    const { action, documentName: kind, data } = write;
    const parents = this.#lineage(write.parentUuid);
    const parent = parents.at(-1);
    const holder = parent?.source ?? this.#root;
    const synthetic = parent?.kind === "Token" && kind === "Actor" && action === "update";
    const held: readonly Kind[] = parent ? (EMBEDDED[parent.kind] ?? []) : WORLD_KINDS;
    if (!synthetic && !held.includes(kind)) throw new Error(`A ${kind} cannot be kept there.`);

    const seen = new Set<string>();
    const targets = data.map((entry) => {
      const id = entry._id;
      if (!isId(id)) throw new Error(`${JSON.stringify(id)} is not a valid id.`);
      const stored = synthetic ? this.actorOf(holder) : this.find(kind, id, holder);
      if (action === "create" && (stored || seen.has(id))) throw new Error(`${kind} ${id} already exists.`);
      if (action !== "create" && !stored) throw new Error(`${kind} ${id} does not exist.`);
      seen.add(id);
      check([...parents, { kind, source: stored ?? entry }], entry);
      return [stored ?? entry, entry] as const;
    });

    if (action === "delete") this.#remove(holder, kind, seen);
    else if (action === "create") for (const entry of data) this.#add(holder, kind, deepClone(entry));
    else for (const [stored, entry] of targets) applyChanges(stored, entry);

    const [, token, actor] = parents;
    if (token?.kind === "Token") recordInDelta(token.source, actor?.source ?? {}, write);
  }

  #lineage(uuid: string | null): Lineage {
    const lineage: Lineage = [];
    const parts = uuid?.split(".") ?? [];
    for (let at = 0; at < parts.length; at += 2) {
      const kind = parts[at];
      const parent = lineage.at(-1);
      if (!isKind(kind)) throw new Error(`${uuid} is not in the world.`);
      const source =
        parent?.kind === "Token"
          ? this.actorOf(parent.source)
          : this.find(kind, parts[at + 1], parent?.source);
      if (!source) throw new Error(`${uuid} does not exist.`);
      lineage.push({ kind, source });
    }
    return lineage;
  }

  #index(holder: Source, kind: Kind): Map<string, Source> {
    const list = asSources(holder[COLLECTIONS[kind]]);
    return this.#indexes.getOrInsertComputed(list, () => new Map(list.map((entry) => [idOf(entry), entry])));
  }

  #add(holder: Source, kind: Kind, source: Source): void {
    asSources((holder[COLLECTIONS[kind]] ??= [])).push(source);
    this.#index(holder, kind).set(idOf(source), source);
  }

  #remove(holder: Source, kind: Kind, ids: Set<string>): void {
    const index = this.#index(holder, kind);
    for (const id of ids) index.delete(id);
    const rest = [...index.values()];
    holder[COLLECTIONS[kind]] = rest;
    this.#indexes.set(rest, index);
  }
}
