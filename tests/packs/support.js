import { weaponOf, wornBy } from "../../src/documents/kit.ts";
import { levelOf } from "../../src/rules/experience.ts";
import { makeFighter } from "../../src/rules/fighter.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import manifest from "../../system.json" with { type: "json" };
import { shippedTables } from "../../tools/content/tables.ts";
import { packSources } from "../../tools/packs/build.ts";

export const RULES = { ...DEFAULT_OPTIONS, tables: shippedTables() };

/** Every entry of every pack, folders included, by the name of the pack. */
export const SOURCES = Object.fromEntries(manifest.packs.map((pack) => [pack.name, packSources(pack)]));

export const isFolder = ({ _key }) => _key.startsWith("!folders!");
export const documentsOf = (pack) => SOURCES[pack].filter((source) => !isFolder(source));
export const keyOf = ({ flags }) => flags[manifest.id].key;

export const byKey = (documents) => Object.fromEntries(documents.map((one) => [keyOf(one), one]));

/** A stored actor as the rules see it. */
export function fighterFrom({ _id, name, type, system, items }) {
  const live = items.map((item) => ({ ...item, id: item._id }));
  const actor = {
    type,
    itemTypes: { weapon: [], armor: [], gear: [], ...Object.groupBy(live, (item) => item.type) },
  };
  return makeFighter(_id, {
    name,
    hp: system.hp.value,
    class: system.class ?? null,
    level: system.level ?? levelOf(system.hitDice),
    hitDice: system.hitDice ?? { dice: system.level, plus: 0 },
    worn: wornBy(actor),
    hide: type === "creature" ? { ...system.hide, armorClass: system.armorClass } : null,
    hurtBy: system.hurtBy ?? "anything",
    weapons: actor.itemTypes.weapon.map((item) => weaponOf(item, actor)),
    wielding: system.wielding,
  });
}
