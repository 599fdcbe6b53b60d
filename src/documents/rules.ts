import { settings } from "../platform/settings.ts";
import { RuleError } from "../rules/error.ts";
import type { Rules } from "../rules/options.ts";
import { type Layer, Tables } from "../rules/table.ts";
import { readOnce } from "./packs.ts";
import { isItem } from "./types.ts";

let tables: Tables | undefined;
let names: ReadonlyMap<string, string> | undefined;

export function layerOf({ system }: Item.OfType<"matrix">): Layer {
  const rows = system.rows.map(({ key, band, cells }) => ({
    key,
    band,
    cells: cells.map((cell) => cell ?? null),
  }));
  return { id: system.table, columns: system.columns, rows };
}

/** The compendium's tables. */
export const shippedLayers = readOnce("tables", (documents): Layer[] => {
  if (documents.length === 0) throw new RuleError("noTables");
  return documents.filter((item) => isItem(item, "matrix")).map(layerOf);
});

/** The world's matrices, oldest first, so that every client lays them in one order. */
export function homebrew(): Item.OfType<"matrix">[] {
  const made = (item: Item.Implementation) => item._stats.createdTime ?? 0;
  // The hook that stops a player from saving one runs on the player's own client, so it is not enough.
  const byGm = ({ _stats }: Item.Implementation) => game.users.get(_stats.lastModifiedBy ?? "")?.isGM ?? true;
  const items = game.items.filter(byGm).toSorted((a, b) => made(a) - made(b) || (a.id < b.id ? -1 : 1));
  return items.flatMap((item: unknown) => (isItem(item, "matrix") ? [item] : []));
}

/** What the GM has called each added row, by its key. */
export function homebrewNames(): ReadonlyMap<string, string> {
  names ??= new Map(
    homebrew().flatMap(({ system }) =>
      system.rows.filter(({ name }) => name).map(({ key, name }) => [key, name] as const),
    ),
  );
  return names;
}

/** The settings and tables in play now. */
export async function currentRules(): Promise<Rules> {
  const layers = await shippedLayers();
  tables ??= new Tables([...layers, ...homebrew().map(layerOf)]);
  return { ...settings(), tables };
}

export function watchHomebrew(): void {
  const changed = (item: Item.Implementation) => {
    if (item.type !== "matrix" || item.parent || item.pack) return;
    tables = names = undefined;
    Hooks.callAll("reachAndParry.rulesChanged");
  };
  Hooks.on("createItem", changed);
  Hooks.on("updateItem", changed);
  Hooks.on("deleteItem", changed);
}
