import { currentRules } from "../../documents/rules.ts";
import { isItem } from "../../documents/types.ts";
import { listedKit } from "./belongings.ts";
import type { SheetItem } from "./item-sheet.ts";

export { editEffect } from "./effect-actions.ts";

/** A weapon that handles like another takes its reach and rows. Its name, damage and magic stay its own. */
export async function chooseKind(item: SheetItem, control: HTMLElement): Promise<void> {
  if (!isItem(item, "weapon")) return;
  const kind = (control as HTMLSelectElement).value;
  const model = (await listedKit())
    .filter((listed) => isItem(listed, "weapon"))
    .find(({ system }) => system.kind === kind);
  const { hands, edged, melee, missile, ...own } = model?.toObject().system ?? {};
  const { reach, rows } = "reach" in own ? own : await fromTables(kind);
  const handling = model && !item.system.natural && { hands, edged, melee, missile };
  await item.update({ system: { kind, reach, rows, ...handling } });
}

/** Homebrew has rows in the tables, but no item in the compendium. */
async function fromTables(kind: string) {
  const { tables } = await currentRules();
  const [chainmail, antiThac0, level] = (["chainmail", "anti-thac0", "level-matrices"] as const).map(
    (table) => (tables.has(table, kind) ? kind : ""),
  );
  const reach = tables.has("chainmail", kind, "", "reach") ? tables.cell("chainmail", kind, "reach") : null;
  return { reach: reach ?? 0, rows: { chainmail, antiThac0, level } };
}
