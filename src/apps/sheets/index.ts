import { ID } from "../../platform/system.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { ItemSheet } from "./item-sheet.ts";

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "RP.Sheet.label" };
  Actors.registerSheet(ID, FighterSheet, { ...shared, types: ["character", "npc", "creature"] });
  Items.registerSheet(ID, ItemSheet, { ...shared, types: ["weapon", "armor", "gear", "spell"] });
}
