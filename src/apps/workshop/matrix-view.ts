import { currentBrew } from "../../documents/homebrew/index.ts";
import { homebrew, layerOf } from "../../documents/rules.ts";
import { isItem } from "../../documents/types.ts";
import { t } from "../../platform/words.ts";
import { Tables } from "../../rules/table.ts";
import { tableGrid } from "./grid.ts";

export async function matrixView(item: unknown): Promise<object> {
  if (!isItem(item, "matrix")) return {};
  const brew = await currentBrew();
  const { table, rows } = item.system;
  const baseline = { id: "baseline" as const, ...brew.tables.table("baseline") };
  const tables = new Tables([baseline, layerOf(item)]);
  const standing = item.pack ? "compendium" : homebrew().includes(item) ? "world" : "ignored";
  return {
    note: t(`RP.Workshop.Matrix.${standing}`, { table: t(`RP.Table.${table}`) }),
    grid: tableGrid({ ...brew, tables }, table, rows),
  };
}
