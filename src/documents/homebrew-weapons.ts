import { oneLine } from "../formats/text.ts";
import { weaponId } from "../formats/weapon-names.ts";
import { ID } from "../platform/system.ts";
import { RuleError } from "../rules/error.ts";
import { LEVEL_BANDS } from "../rules/experience.ts";
import { ARMORS } from "../rules/armor.ts";
import { makeWeapon, type Weapon } from "../rules/weapon.ts";
import { type Brew, cellsOf, type Edit, removal, WEAPON_TABLES } from "./homebrew-edits.ts";
import { everyWeapon, rowsOf } from "./homebrew-use.ts";
import { inTurn, saved, write } from "./homebrew.ts";
import { type WeaponItem, weaponOf } from "./kit.ts";
import { type FighterActor, isItem } from "./types.ts";

export const MOST_REACH = 99;
const LONGEST_NAME = 60;

/** A weapon that the workshop can show or copy. An imported row has no item until one is made from it. */
export interface Arm {
  weapon: Weapon;
  item: WeaponItem | null;
  /** The key of the rows that were added for it. Blank if it reads shipped rows alone. */
  own: string;
}

let listed: WeaponItem[] | undefined;

const keyOf = (item: WeaponItem): unknown => foundry.utils.getProperty(item, `flags.${ID}.key`);
const weapons = (items: unknown[] = []) => items.filter((item) => isItem(item, "weapon"));

/** The world's weapons that this user may see, then the compendium's, shortest first, then bare rows. */
export async function armory(brew: Brew): Promise<Arm[]> {
  listed ??= weapons(await game.packs.get(`${ID}.arms`)?.getDocuments()).toSorted(
    (a, b) => a.system.reach - b.system.reach || a.name.localeCompare(b.name),
  );
  const armOf = (item: WeaponItem): Arm => {
    const own = rowsOf(item.system).find(({ table, key }) => !brew.shipped.has(table, key));
    return { weapon: weaponOf(item), item, own: own?.key ?? "" };
  };
  const names = new Set(listed.map(({ name }) => name));
  const world = weapons(game.items.contents).map(armOf);
  const seen = world.filter(
    ({ item, own, weapon }) =>
      (own || !names.has(weapon.name)) && item?.testUserPermission(game.user, "OBSERVER"),
  );
  const claimed = new Set(world.map(({ own }) => own));
  const bare = [...brew.names.keys()].filter(
    (key) =>
      !claimed.has(key) && WEAPON_TABLES.some((id) => brew.tables.has(id, key) && !brew.shipped.has(id, key)),
  );
  const all = [...seen, ...listed.map(armOf), ...bare.map((key) => bareArm(brew, key))];
  return all.filter(({ weapon }) => !weapon.natural);
}

function bareArm({ tables, names }: Brew, key: string): Arm {
  const [chainmail = "", , antiThac0 = "", level = "", row] = WEAPON_TABLES.map((id) =>
    tables.has(id, key) ? key : "",
  );
  const reach = cellsOf(tables, { table: "chainmail", key, band: "" })["reach"] ?? 0;
  const range = cellsOf(tables, { table: "missiles", key, band: "short" })["range-inches"] ?? 1;
  const weapon = makeWeapon(key, {
    name: names.get(key) ?? key,
    kind: "",
    melee: !!chainmail,
    reach,
    rows: { chainmail, antiThac0, level },
    missile: row ? { row, range, rate: "once", shots: Infinity, magic: 0, silver: false } : null,
  });
  return { weapon, item: null, own: key };
}

function checkReach(reach: number): void {
  if (Number.isInteger(reach) && reach >= 0 && reach <= MOST_REACH) return;
  throw new RuleError("homebrewReach", { most: MOST_REACH });
}

/** A world weapon like the old one, with its own copy of each row that the old one reads. */
export function makeWeaponFrom(old: Arm, typed: string, reach: number): Promise<string> {
  return inTurn(async (brew) => {
    const name = oneLine(typed);
    const key = name.length > LONGEST_NAME ? "" : weaponId(name);
    if (!key) throw new RuleError("homebrewName", { most: LONGEST_NAME });
    checkReach(reach);
    const rival = (await armory(brew)).some(({ item }) => item && weaponId(item.name) === key);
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
