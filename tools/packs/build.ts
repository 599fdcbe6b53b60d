import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../system.json" with { type: "json" };
import { arms } from "./arms.ts";
import type { Pack, Source } from "./document.ts";
import { tables } from "./tables.ts";

const PACKS: Record<string, () => Pack> = { tables, arms };

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
};

/** What is stored under keys of its own. An adventure keeps its contents inline. */
const EMBEDDED: Record<string, string> = { actors: "items", journal: "pages" };

/** `compilePack` skips a document that has no `_key` and accepts a wrong one, so none is typed by hand. */
function keyed(source: Source, collection: string): Source {
  const field = EMBEDDED[collection] ?? "";
  const children = source[field];
  const keyChild = (child: Source) => ({
    ...child,
    _key: `!${collection}.${field}!${source._id}.${child._id}`,
  });
  return {
    ...source,
    ...(Array.isArray(children) && { [field]: children.map(keyChild) }),
    _key: `!${collection}!${source._id}`,
  };
}

/** Every entry of one of the manifest's packs, folders included, as the compiler takes them. */
export function packSources({ name, type }: { name: string; type: string }): Source[] {
  const [make, collection] = [PACKS[name], COLLECTIONS[type]];
  if (!make || !collection) throw new Error(`system.json names the pack ${name}, which has no source`);
  const { documents, folders = [] } = make();
  return [...folders.map((one) => keyed(one, "folders")), ...documents.map((one) => keyed(one, collection))];
}

export async function buildPacks(outDir: string): Promise<void> {
  await Promise.all(
    manifest.packs.map(async (pack) => {
      using staging = mkdtempDisposableSync(join(tmpdir(), `${manifest.id}-`));
      for (const [index, source] of packSources(pack).entries()) {
        writeFileSync(join(staging.path, `${index}.json`), JSON.stringify(source));
      }
      await compilePack(staging.path, join(outDir, pack.path));
    }),
  );
}
