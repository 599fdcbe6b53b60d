import { listedItems } from "../../documents/stock.ts";
import { isItem, type OwnItem } from "../../documents/types.ts";

export const isNatural = (item: OwnItem): boolean => isItem(item, "weapon") && item.system.natural;

/** The plain form of each weapon, by its kind. */
export async function listedWeapons(): Promise<Map<string, Item.OfType<"weapon">>> {
  const weapons = (await listedItems()).filter((item) => isItem(item, "weapon"));
  const plain = weapons.filter(({ system }) => !system.natural && !system.magic && !system.silver);
  return new Map(plain.map((weapon) => [weapon.system.kind, weapon]));
}
