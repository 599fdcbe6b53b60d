import KITS from "../../packs/kits.json" with { type: "json" };
import type { ClassId } from "../rules/fighter.ts";
import type { Goods, Stock } from "./stock.ts";

/** A class's kits by id, worn and ready. Their wording is `RP.Kit.<id>`. */
export function startingKits(stock: Stock, id: ClassId): Map<string, Goods[]> {
  const ready = (key: string) => {
    const item = stock(key);
    if (item.type === "armor") item.system.equipped = true;
    if (item.type === "spell") item.system.prepared = 1;
    return item;
  };
  return new Map(
    Object.entries<string[]>(KITS[id]).map(([kit, keys]) => [kit, [...keys, ...KITS.everyone].map(ready)]),
  );
}
