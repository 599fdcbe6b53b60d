import { recordInDelta } from "../../shared/delta.ts";
import { applyChanges, asSources, deepClone, fieldOf, idOf, type Source } from "../../shared/json.ts";
import { COLLECTIONS, EMBEDDED } from "../../shared/kinds.ts";
import type { Write } from "../../shared/protocol.ts";
import type { Collection } from "../core/collection.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { worldDocument } from "../core/uuid.ts";
import type { Document } from "./document.ts";
import { findIn } from "./requests.ts";

/** Applies a write that the server has stored, and tells documents, hooks and windows. Every client does. */
export function applyWrite(write: Write, userId: string): Document[] {
  const { action, documentName: kind, data } = write;
  const parent = write.parentUuid ? worldDocument(write.parentUuid) : null;
  if (write.parentUuid && !parent) throw new Error(`${write.parentUuid} does not exist on this client.`);
  const documents = { create, update, delete: remove }[action](write, parent);

  const ancestors: Document[] = [];
  for (let next = parent; next; next = next.parent) ancestors.push(next);
  const token = ancestors.find((ancestor) => ancestor.documentName === "Token");
  if (token) recordInDelta(token._source, token._child("Actor", undefined)?._source ?? {}, write);
  ancestors.findLast((ancestor) => ancestor._preparesWithChildren)?.reset();
  if (action !== "delete") for (const document of documents) guarded(() => document._afterChange());
  // A token's scene is left alone, so that a blow costs the same however many tokens there are.
  const affected = token ? ancestors.slice(0, ancestors.indexOf(token)) : ancestors;
  for (const ancestor of affected) guarded(() => ancestor._afterChange());

  const options = { ...write.options, action, parent };
  const event = ({ create: "Create", update: "Update", delete: "Delete" } as const)[action];
  for (const [at, document] of documents.entries()) {
    const entry = data[at] ?? {};
    guarded(() =>
      event === "Delete"
        ? document._onDelete(options, userId)
        : document[`_on${event}`](entry, options, userId),
    );
    Hooks.callAll(`${action}${kind}`, document, ...(action === "update" ? [entry] : []), options, userId);
    if (action === "delete") closeWindows(document);
    if (action === "create" && write.options.renderSheet && userId === game.userId)
      document.sheet?.render({ force: true });
  }
  const detail = action === "delete" ? data.map(idOf) : data;
  for (const ancestor of affected) {
    guarded(() =>
      ancestor[`_on${event}DescendantDocuments`](
        parent,
        COLLECTIONS[kind],
        documents,
        detail,
        options,
        userId,
      ),
    );
  }
  return documents;
}

function collectionOf({ documentName }: Write, parent: Document | null): Collection<Document> {
  return (
    parent?.getEmbeddedCollection(documentName) ??
    (game.collections.get(documentName) as Collection<Document>)
  );
}

function create(write: Write, parent: Document | null): Document[] {
  const Class = getDocumentClass(write.documentName);
  return write.data.map((entry) => {
    const document = new Class(deepClone(entry), {
      parent,
      deferred: Boolean(parent?._preparesWithChildren),
    });
    asSources(parent?._source[COLLECTIONS[write.documentName]]).push(document._source);
    collectionOf(write, parent).set(document.id, document);
    return document;
  });
}

function update(write: Write, parent: Document | null): Document[] {
  return write.data.map((changes) => {
    const document = findIn(parent, write.documentName, changes._id);
    const { _stats, ...rest } = changes;
    applyChanges(document._source, document.schema.has("_stats") ? changes : rest);
    document._sourceChanged(new Set(Object.keys(changes).map(fieldOf)));
    if (!parent?._preparesWithChildren) document.reset();
    return document;
  });
}

function remove(write: Write, parent: Document | null): Document[] {
  const collection = collectionOf(write, parent);
  const documents = write.data.map((entry) => findIn(parent, write.documentName, entry._id));
  for (const { id } of documents) collection.delete(id);
  if (parent) {
    const key = COLLECTIONS[write.documentName];
    const gone = new Set(write.data.map(idOf));
    parent._source[key] = asSources(parent._source[key]).filter((source: Source) => !gone.has(idOf(source)));
  }
  return documents;
}

function closeWindows(document: Document): void {
  for (const app of Object.values(document.apps)) void app.close({ submit: false });
  for (const kind of EMBEDDED[document.documentName] ?? [])
    document.getEmbeddedCollection(kind).forEach(closeWindows);
  const synthetic = document._builtActor;
  if (synthetic) closeWindows(synthetic);
}
