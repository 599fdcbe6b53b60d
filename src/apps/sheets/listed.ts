import { isItem } from "../../documents/types.ts";
import { ID } from "../../platform/system.ts";
import type { SheetItem } from "./item-sheet.ts";

let listed: Promise<SheetItem[]> | undefined;

/** The compendium of arms, by name. It is read once, since a pack forgets its documents after a few minutes. */
export function listedItems(): Promise<SheetItem[]> {
  listed ??= readPack().catch((error: unknown) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

async function readPack(): Promise<SheetItem[]> {
  const documents: unknown[] = (await game.packs.get(`${ID}.arms`)?.getDocuments()) ?? [];
  const items = documents.filter((item) => isItem(item, "weapon", "armor", "gear", "spell"));
  return items.toSorted((a, b) => a.name.localeCompare(b.name));
}

export const isNatural = (item: SheetItem): boolean => isItem(item, "weapon") && item.system.natural;

/** The plain form of each weapon, by its kind. */
export async function listedWeapons(): Promise<Map<string, Item.OfType<"weapon">>> {
  const weapons = (await listedItems()).filter((item) => isItem(item, "weapon"));
  const plain = weapons.filter(({ system }) => !system.natural && !system.magic && !system.silver);
  return new Map(plain.map((weapon) => [weapon.system.kind, weapon]));
}
