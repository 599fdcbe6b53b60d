import { makeWeapon, type Weapon } from "../../src/rules/weapon.ts";
import { readCsv } from "./csv.ts";

/** The melee weapons, in the order of `packs/gear/weapons.csv`. Each is named by its id. */
export function shippedWeapons(): (Weapon & { edged: boolean })[] {
  return readCsv("gear/weapons.csv").map((record) => ({
    ...makeWeapon(record.weapon ?? "", {
      reach: Number(record.reach),
      hands: Number(record.hands),
      rows: {
        chainmail: record["chainmail-row"] ?? "",
        antiThac0: record["anti-thac0-row"] ?? "",
        level: record["level-matrix"] ?? "",
      },
    }),
    edged: record["edged-or-pointed"] === "yes",
  }));
}
