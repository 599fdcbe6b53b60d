import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };

/** A document as Foundry stores it. */
export interface Source {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** What goes into one compendium. */
export interface Pack {
  documents: Source[];
  folders?: Source[];
}

/** Links and imported copies depend on ids, so each follows from the document's place and key alone. */
export const idOf = (...path: string[]): string =>
  createHash("sha256").update(path.join("/")).digest("hex").slice(0, 16);

/** Foundry refuses a document stamped by a later build than its own, so the stamp is our minimum. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  lastModifiedBy: null,
};

/** The fields that all our documents have. The key flag is how code finds one, whatever its name. */
export function identity(scope: string, key: string, name: string) {
  return { _id: idOf(scope, key), name, flags: { [manifest.id]: { key } }, _stats: STATS };
}

/** Sidebar order, with room to drop something between two neighbors. */
export const inOrder = <Entry extends object>(entries: Entry[]) =>
  entries.map((entry, index) => ({ ...entry, sort: (index + 1) * 100_000 }));

export function folder(scope: string, name: string, type: string) {
  return { _id: idOf(scope, "folder", name), name, type, folder: null, sorting: "m", _stats: STATS };
}

/** A pack with a folder for each group. */
export function inFolders(scope: string, type: string, groups: Record<string, Source[]>): Pack {
  const shelves = Object.entries(groups).map(([name, members]) => ({
    shelf: folder(scope, name, type),
    members: inOrder(members),
  }));
  return {
    folders: inOrder(shelves.map(({ shelf }) => shelf)),
    documents: shelves.flatMap(({ shelf, members }) => members.map((one) => ({ ...one, folder: shelf._id }))),
  };
}
