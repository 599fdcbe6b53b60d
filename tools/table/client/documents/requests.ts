import { asSource, fieldOf, type Source } from "../../shared/json.ts";
import type { Kind } from "../../shared/kinds.ts";
import type { Write } from "../../shared/protocol.ts";
import { OWNERSHIP } from "../../shared/users.ts";
import { send } from "../core/connection.ts";
import { game, screen } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { diffObject, expandObject, isEmpty } from "../core/objects.ts";
import { randomID } from "../core/utils.ts";
import { DataModelValidationError } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { withoutOperators } from "../data/operators.ts";
import type { Document } from "./document.ts";
import { sanitize } from "./sanitize.ts";

export interface Operation extends Source {
  parent?: Document | null;
  pack?: string | null;
}

/** The requests that the server has yet to answer. */
export const pending = new Map<number, PromiseWithResolvers<Document[]>>();
let lastRequest = 0;

export function reportFailure(error: Error): void {
  console.error(error);
  screen.showError(error.message);
}

/** Foundry drops an undeclared key silently. In `system` that is always a mistake, so here it warns. */
function onDrop(path: string): void {
  if (path.startsWith("system.")) console.warn(`${path} is not in the schema, and was not saved.`);
}

/** Invalid data shows a notice and is skipped. The request does not reject. */
function ifValid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    reportFailure(error instanceof Error ? error : new DataModelValidationError(String(error)));
    return undefined;
  }
}

export function findIn(parent: Document | null | undefined, kind: Kind, id: unknown): Document {
  const found = parent ? parent._child(kind, id as string) : game.collections.get(kind)?.get(id as string);
  if (!found) throw new Error(`${kind} "${String(id)}" does not exist.`);
  return found;
}

async function dispatch(action: Write["action"], documentName: Kind, data: Source[], operation: Operation) {
  const { parent, pack, ...options } = operation;
  if (pack ?? parent?.pack) throw new Error(`The compendium ${pack ?? parent?.pack} is locked.`);
  if (data.length === 0) return [];
  const write = { action, documentName, parentUuid: parent?.uuid ?? null, data, options };
  send({ type: "write", request: ++lastRequest, write });
  const answer = Promise.withResolvers<Document[]>();
  pending.set(lastRequest, answer);
  return answer.promise;
}

export async function requestCreate(Class: typeof Document, list: (Source | Document)[], given: Operation) {
  const operation = { ...given };
  const kind = Class.documentName;
  const sources: Source[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!operation.keepId) delete data._id;
    const context = { parent: operation.parent ?? null };
    const document = ifValid(() => new Class(Class.cleanData(expandObject(data), { onDrop }), context));
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${kind}`, document, data, operation, game.userId)) continue;
    const source = sanitize(kind, document.type, document.toObject());
    source._id ??= randomID();
    if (!operation.parent && source.ownership) asSource(source.ownership)[game.userId] = OWNERSHIP.OWNER;
    sources.push(source);
  }
  return dispatch("create", kind, sources, operation);
}

export async function requestUpdate(kind: Kind, updates: Source[], given: Operation) {
  const operation: Operation = { diff: true, recursive: true, ...given };
  const diffs: Source[] = [];
  if (operation.pack) return dispatch("update", kind, updates, operation);
  for (const update of updates) {
    const document = findIn(operation.parent, kind, update._id);
    let raw = withoutOperators(expandObject(update));
    if (!operation.recursive) raw = asReplacements(raw);
    const changes = ifValid(() => document._cleanChanges(raw, onDrop));
    if (!changes || (await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${kind}`, document, changes, operation, game.userId)) continue;
    const diff = ifValid(() => {
      const clean = document._cleanChanges(expandObject(changes), onDrop);
      const sent = operation.diff ? diffObject(document._source, clean, { deletionKeys: true }) : clean;
      document._checkChanges(sent);
      return sent;
    });
    if (diff && !isEmpty(diff)) diffs.push({ ...sanitize(kind, document.type, diff), _id: document.id });
  }
  return dispatch("update", kind, diffs, operation);
}

function asReplacements({ _id, _stats, ...changes }: Source): Source {
  const keyFor = (key: string, value: unknown) =>
    typeof value === "object" && key === fieldOf(key) ? `==${key}` : key;
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [keyFor(key, value), value]));
}

export async function requestDelete(kind: Kind, ids: string[], given: Operation) {
  const { deleteAll, ...operation }: Operation = given;
  const all = operation.parent?.getEmbeddedCollection(kind) ?? game.collections.get(kind);
  const doomed: Source[] = [];
  for (const id of deleteAll ? [...(all?.keys() ?? [])] : new Set(ids)) {
    const document = findIn(operation.parent, kind, id);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (Hooks.call(`preDelete${kind}`, document, operation, game.userId)) doomed.push({ _id: id });
  }
  return dispatch("delete", kind, doomed, operation);
}
