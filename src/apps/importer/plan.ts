import type { Goods, Stock } from "../../documents/stock.ts";
import type { NamedArmor, StatBlock } from "../../formats/stat-block/index.ts";
import { capitalized } from "../../formats/text.ts";
import { explain, t } from "../../platform/words.ts";
import { armorOf, publishedClass, SUITS } from "../../rules/armor.ts";
import { weaponsOf, withPlus } from "./arms.ts";

const UNARMORED = 9;
const MEAN_DIE = 3.5;
const NOTHING_NAMED: NamedArmor = { suit: "none", shield: false, suitMagic: 0, shieldMagic: 0 };

/** What a block will become. The preview and the actor are both made from this. */
export type Plan = ReturnType<typeof planOf>;

export function planOf(block: StatBlock, stock: Stock) {
  const { weapons, assumed } = weaponsOf(block.attacks, stock);
  const armorClass = block.armorClass ?? (block.armor ? classOf(block.armor, true) : UNARMORED);
  const fitted = fittingArmor(block, armorClass, weapons);
  const [listed] = block.hitPoints;
  const hitDice = block.hitDice ?? { dice: Math.max(1, Math.round((listed ?? 0) / MEAN_DIE)), plus: 0 };
  if (block.armor && !fitted) assumed.push(t("RP.Importer.assumed.hide", { armorClass }));
  return {
    block,
    name: capitalized(block.name) || t("RP.Importer.nameless"),
    type: fitted ? "npc" : "creature",
    armorClass,
    hitDice,
    hp: Math.max(1, listed ?? Math.round(hitDice.dice * MEAN_DIE + hitDice.plus)),
    // The same chance on 2d6, counted from the other end.
    morale: block.morale && 14 - block.morale.holdsOn,
    weapons,
    armor: piecesOf(fitted ?? block.armor ?? NOTHING_NAMED, stock, !!fitted),
    assumed: [...block.warnings.map(explain), ...assumed],
  };
}

function classOf({ suit, shield, suitMagic, shieldMagic }: NamedArmor, handFree: boolean): number {
  const shielded = shield && handFree;
  return publishedClass(armorOf(suit, shielded)) - suitMagic - (shielded ? shieldMagic : 0);
}

/** The named armor if it gives the stated class, or else with the pieces that it leaves unnamed. */
function fittingArmor(block: StatBlock, armorClass: number, weapons: Goods<"weapon">[]) {
  const named = block.armor ?? NOTHING_NAMED;
  // An archer is met with its sidearm in hand, and has to keep its class then too.
  const held = [
    weapons[0],
    weapons[0]?.system.melee ? undefined : weapons.find(({ system }) => system.melee),
  ];
  const fits = (armor: NamedArmor) =>
    held.every((weapon) => !weapon || classOf(armor, weapon.system.hands !== 2) === armorClass);
  if (block.armor && fits(named)) return named;
  if (!block.attacks[0]?.weapon) return undefined;
  const suits = named.suit === "none" ? SUITS : [named.suit];
  const shields = named.shield ? [true] : [false, true];
  return shields.flatMap((shield) => suits.map((suit) => ({ ...named, suit, shield }))).find(fits);
}

function piecesOf({ suit, shield, suitMagic, shieldMagic }: NamedArmor, stock: Stock, equipped: boolean) {
  const piece = (key: string, magic: number): Goods<"armor"> => {
    const item = stock<"armor">(key);
    return { ...item, name: withPlus(item.name, magic), system: { ...item.system, magic, equipped } };
  };
  return [
    ...(suit === "none" ? [] : [piece(suit, suitMagic)]),
    ...(shield ? [piece("shield", shieldMagic)] : []),
  ];
}
