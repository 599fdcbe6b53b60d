import { ID } from "../platform/system.ts";
import { RuleError } from "../rules/error.ts";
import { isItem } from "./types.ts";

type Listed = Item.OfType<"weapon" | "armor" | "gear" | "spell">;

/** An item as it is stored, ready to be changed and given to an actor. */
export type Goods<Type extends Listed["type"] = Listed["type"]> = {
  [One in Type]: {
    _id: string;
    name: string;
    img: string;
    type: One;
    sort: number;
    system: Item.OfType<One>["system"]["_source"];
  };
}[Type];

/** Makes a fresh copy of the compendium's item with a key, such as `hand-axe`. */
export type Stock = <Type extends Listed["type"] = Listed["type"]>(key: string) => Goods<Type>;

let listed: Promise<Listed[]> | undefined;

/** The compendium of arms, by name. It is read once, since a pack forgets its documents after a few minutes. */
export function listedItems(): Promise<Listed[]> {
  listed ??= readPack().catch((error: unknown) => {
    listed = undefined;
    throw error;
  });
  return listed;
}

async function readPack(): Promise<Listed[]> {
  const documents: unknown[] = (await game.packs.get(`${ID}.arms`)?.getDocuments()) ?? [];
  const items = documents.filter((item) => isItem(item, "weapon", "armor", "gear", "spell"));
  return items.toSorted((a, b) => a.name.localeCompare(b.name));
}

export async function openStock(): Promise<Stock> {
  const byKey = new Map(
    (await listedItems()).map((item) => {
      const source: object = game.items.fromCompendium(item, { clearFolder: true });
      return [foundry.utils.getProperty(source, `flags.${ID}.key`), source];
    }),
  );
  return <Type extends Listed["type"]>(key: string) => {
    const source = byKey.get(key);
    if (!source) throw new RuleError("notInStock", { key });
    return { ...structuredClone(source), _id: foundry.utils.randomID(), sort: 0 } as Goods<Type>;
  };
}

/** An actor's `items` and `wielding`: the goods in their order, with the first weapon in hand. */
export function carrying(goods: Goods[]) {
  return {
    items: goods.map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    wielding: goods.find(({ type }) => type === "weapon")?._id ?? "",
  };
}
