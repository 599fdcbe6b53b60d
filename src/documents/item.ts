import { ID } from "../platform/system.ts";
import { inHand } from "../rules/fighter.ts";
import { isUsable, type WeaponItem } from "./kit.ts";
import { type FighterActor, isFighter, isItem } from "./types.ts";

const PICTURES: Record<string, string> = {
  weapon: "icons/weapons/swords/sword-guard.webp",
  armor: "icons/equipment/chest/breastplate-scale-leather.webp",
  gear: `systems/${ID}/icons/gear.svg`,
  spell: `systems/${ID}/icons/spell.svg`,
};

export class SystemItem<Type extends Item.SubType = Item.SubType> extends foundry.documents.Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData) {
    const img = PICTURES[data.type];
    return img ? { img } : super.getDefaultArtwork(data);
  }
}

export const bySort = (a: { sort: number }, b: { sort: number }): number => a.sort - b.sort;

/** The weapon that a fighter holds, chosen or drawn unbidden. */
export function heldBy(actor: FighterActor): WeaponItem | undefined {
  const weapons = actor.itemTypes.weapon
    .filter(isUsable)
    .toSorted(bySort)
    .map((item) => ({ item, id: item.id ?? "", melee: item.system.melee, natural: item.system.natural }));
  return inHand({ weapons, wielding: actor.system.wielding })?.item;
}

/** Whether an item is equipped or in hand. The natural attacks of a routine are used together. */
export function isInUse(item: unknown, held: WeaponItem | undefined): boolean {
  if (isItem(item, "weapon")) {
    const together =
      item.system.natural && !!held?.system.natural && held.system.routine === item.system.routine;
    return item === held || (together && isUsable(item));
  }
  return isItem(item, "armor", "gear") && item.system.equipped && item.system.quantity > 0;
}

export const isShield = (item: unknown): boolean => isItem(item, "armor") && item.system.kind === "shield";

export class SystemEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends foundry.documents
  .ActiveEffect<Type> {
  /** An item's effects apply only while it is in use. A shield gives nothing beside a two-handed weapon. */
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    const item: unknown = this.parent;
    if (!isItem(item, "weapon", "armor", "gear", "spell")) return false;
    const actor: unknown = item.actor;
    if (!isFighter(actor)) return false;
    const held = item.type === "weapon" || isShield(item) ? heldBy(actor) : undefined;
    return !isInUse(item, held) || (isShield(item) && held?.system.hands === 2);
  }
}
