import { isShield } from "../../documents/item.ts";
import { type FighterActor, isItem } from "../../documents/types.ts";
import { ID } from "../../platform/system.ts";
import { RuleError } from "../../rules/error.ts";

/** Where a one-click natural attack starts. Its name is `RP.Natural.<id>`. */
export const NATURAL_ATTACKS = {
  bite: { img: "icons/creatures/abilities/fangs-teeth-bite.webp", count: 1 },
  claws: { img: "icons/creatures/claws/claw-curved-jagged-gray.webp", count: 2 },
  horns: { img: "icons/creatures/unholy/demon-fanged-horned-yellow.webp", count: 1 },
  sting: { img: "icons/creatures/invertebrates/spider-mandibles-brown.webp", count: 1 },
  slam: { img: "icons/creatures/magical/construct-golem-stone-blue.webp", count: 1 },
};

type Goods = Item.OfType<"weapon" | "armor" | "gear">;
let kit: Promise<Goods[]> | undefined;

/** The weapons, armor and gear in the system's compendiums, by name. They are read once. */
export function listedKit(): Promise<Goods[]> {
  kit ??= readKit().catch((error: unknown) => {
    kit = undefined;
    throw error;
  });
  return kit;
}

async function readKit(): Promise<Goods[]> {
  const packs = game.packs.filter(
    ({ collection, documentName }) =>
      documentName === "Item" && collection.startsWith(`${ID}.`) && collection !== `${ID}.tables`,
  );
  const documents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const goods = documents.flat().filter((item) => isItem(item, "weapon", "armor", "gear"));
  return goods.toSorted((a, b) => b.type.localeCompare(a.type) || a.name.localeCompare(b.name));
}

/** The worn pieces that this one would displace: a fighter has one suit and one shield. */
export function rivalsOf(actor: FighterActor, piece: Item.OfType<"armor">): Item.OfType<"armor">[] {
  return actor.itemTypes.armor.filter(
    (other) => other !== piece && other.system.equipped && isShield(other) === isShield(piece),
  );
}

/** A sort value past all others, so that a new weapon does not take the place of the one drawn unbidden. */
export function lastPlace(actor: FighterActor): number {
  return actor.items.reduce((last, { sort }) => Math.max(last, sort), 0) + CONST.SORT_INTEGER_DENSITY;
}

/** Gives a fighter a copy of an item. */
export async function receive(actor: FighterActor, item: unknown): Promise<void> {
  if (isItem(item, "matrix")) throw new RuleError("matrixOnActor", { name: item.name });
  if (!(item instanceof foundry.documents.Item)) return;

  if (isItem(item, "gear") && item.system.ammunition) {
    const marks = ({ name, system }: typeof item) =>
      JSON.stringify([name, system.ammunition, system.magic, system.silver]);
    const stack = actor.itemTypes.gear.find((own) => marks(own) === marks(item));
    if (stack) {
      await stack.update({ system: { quantity: stack.system.quantity + item.system.quantity } });
      return;
    }
  }

  const data: object = game.items.fromCompendium(item, { clearFolder: true });
  const worn = isItem(item, "armor") && { system: { equipped: rivalsOf(actor, item).length === 0 } };
  const copy = foundry.utils.mergeObject(data, { sort: lastPlace(actor), ...worn });
  await actor.createEmbeddedDocuments("Item", [copy as Item.CreateData]);
}
