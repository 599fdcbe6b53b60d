import type { Source } from "../../shared/json.ts";
import type { Document } from "../documents/document.ts";
import { game } from "./game.ts";

export function parseUuid(uuid: unknown) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType = "", primaryId, ...embedded] = parts;
  return {
    uuid,
    collection: packId ? game.packs.get(packId) : game.collections.get(primaryType),
    type: parts.at(-2),
    id: parts.at(-1),
    primaryType,
    primaryId,
    documentType: primaryType,
    documentId: primaryId,
    embedded,
  };
}

function descend(document: Document | null | undefined, [kind, id, ...rest]: string[]): Document | null {
  if (!document || !kind) return document ?? null;
  return descend(document._child(kind, id), rest);
}

/** A document of the world, by its UUID. */
export function worldDocument(uuid: string): Document | null {
  const [kind, id, ...embedded] = uuid.split(".");
  return descend(game.collections.get(kind)?.get(id), embedded);
}

/** Foundry's cache of compendium documents lapses, so here a compendium's UUID always gives a stub. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Source | null {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection) return null;
  if (!("index" in parsed.collection)) return worldDocument(parsed.uuid);
  if (parsed.embedded.length === 0) return parsed.collection.index.get(parsed.primaryId) ?? null;
  if (strict) throw new Error(`${parsed.uuid} is embedded in a compendium, and needs fromUuid.`);
  return null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection) return null;
  if (!("index" in parsed.collection)) return worldDocument(parsed.uuid);
  return descend(await parsed.collection.getDocument(parsed.primaryId), parsed.embedded);
}
