import { oneLine } from "../../formats/text.ts";
import { weaponId } from "../../formats/weapon-names.ts";
import { ID } from "../../platform/system.ts";
import { ARMORS } from "../../rules/armor.ts";
import { RuleError } from "../../rules/error.ts";
import { LEVEL_BANDS } from "../../rules/experience.ts";
import type { WeaponItem } from "../kit.ts";
import type { FighterActor } from "../types.ts";
import type { Arm } from "./armory.ts";
import { cellsOf, type Edit, removal, WEAPON_TABLES } from "./edits.ts";
import { inTurn, write } from "./index.ts";
import { saved } from "./store.ts";
import { everyWeapon, rowsOf } from "./use.ts";

export const MOST_REACH = 99;
const LONGEST_NAME = 60;

const keyOf = (item: WeaponItem): unknown => foundry.utils.getProperty(item, `flags.${ID}.key`);

function checkReach(reach: number): void {
  if (Number.isInteger(reach) && reach >= 0 && reach <= MOST_REACH) return;
  throw new RuleError("homebrewReach", { most: MOST_REACH });
}

/** A world weapon like the old one, with its own copy of each row that the old one reads. */
export function makeWeaponFrom(old: Arm, typed: string, reach: number, others: Arm[]): Promise<string> {
  return inTurn(async (brew) => {
    const name = oneLine(typed);
    const key = name.length > LONGEST_NAME ? "" : weaponId(name);
    if (!key) throw new RuleError("homebrewName", { most: LONGEST_NAME });
    checkReach(reach);
    const rival = others.some(({ item }) => item && weaponId(item.name) === key);
    const adopts = !old.item && old.own === key;
    if (rival || (!adopts && WEAPON_TABLES.some((table) => brew.tables.has(table, key)))) {
      throw new RuleError("homebrewNameTaken", { name });
    }
    const copies = rowsOf(old.weapon).flatMap(({ table, key: row }): Edit[] => {
      if (!brew.tables.has(table, row))
        throw new RuleError("weaponRow", { weapon: old.weapon.name, table, row });
      return brew.tables.bands(table, row).map((band) => {
        const cells = cellsOf(brew.tables, { table, key: row, band });
        return { table, key, band, name, cells: "reach" in cells ? { ...cells, reach } : cells };
      });
    });
    await write(brew, copies);

    const { kind, melee, rows, missile } = old.weapon;
    const base = old.item?.system.toObject();
    const system = {
      ...(base ?? { kind, melee }),
      // The old description tells of the old weapon's strengths.
      description: "",
      reach,
      rows: { chainmail: rows.chainmail && key, antiThac0: rows.antiThac0 && key, level: rows.level && key },
      missile: { ...(base?.missile ?? { range: missile?.range }), row: missile ? key : "" },
    };
    const flags: object = { [ID]: { key } };
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const look = old.item ? { img: old.item.img } : {};
    return saved(
      await getDocumentClass("Item").create({ name, type: "weapon", ...look, system, flags, ownership }),
    ).id;
  });
}

/** Changes a world weapon, and each copy of it that has not been made different in that respect. */
async function updateCopies(
  item: WeaponItem,
  read: (copy: WeaponItem) => unknown,
  system: object,
): Promise<void> {
  const [key, was] = [keyOf(item), read(item)];
  const row = (copy: WeaponItem) => rowsOf(copy.system)[0]?.key;
  // The search is lazy, so a token that has just followed its actor is passed over.
  for (const { item: copy } of everyWeapon()) {
    const same = copy === item || (key && copy.parent && keyOf(copy) === key && row(copy) === row(item));
    if (same && read(copy) === was) await copy.update({ system });
  }
}

export function setReach(item: WeaponItem, reach: number): Promise<void> {
  return inTurn(async (brew) => {
    checkReach(reach);
    await updateCopies(item, ({ system }) => system.reach, { reach });
    const noted = rowsOf(item.system).filter(
      ({ table, key }) => brew.tables.has(table, key, "", "reach") && !brew.shipped.has(table, key),
    );
    await write(
      brew,
      noted.map((row) => ({ ...row, band: "", cells: { reach } })),
    );
  });
}

/** Every band starts as the weapon's standard row. */
export function addLevelMatrix(item: WeaponItem, key: string): Promise<void> {
  return inTurn(async (brew) => {
    const cells = cellsOf(
      brew.tables,
      { table: "anti-thac0", key: item.system.rows.antiThac0, band: "" },
      ARMORS,
    );
    const bands = brew.tables.has("level-matrices", key) ? [] : LEVEL_BANDS;
    await write(
      brew,
      bands.map((band) => ({ table: "level-matrices", key, band, cells })),
    );
    await updateCopies(item, ({ system }) => system.rows.level, { rows: { level: key } });
  });
}

export function giveWeapon(item: WeaponItem, actor: FighterActor): Promise<unknown> {
  return inTurn(() => {
    const { name, type, img, system, flags, effects } = item.toObject();
    return actor.createEmbeddedDocuments("Item", [{ name, type, img, system, flags, effects }]);
  });
}

/** Deletes a weapon with its rows, unless another weapon reads them. */
export function deleteWeapon({ item, own }: Arm): Promise<void> {
  return inTurn(async (brew) => {
    await write(brew, removal(brew, own, WEAPON_TABLES), item ?? undefined);
    await item?.delete();
  });
}
