import { findWeapon } from "../weapon-names.ts";
import { readArmor } from "./armor.ts";
import { type Blow, readBlows, splitOutside } from "./blows.ts";
import { SENTENCE_END } from "./split.ts";
import type { NamedArmor, Reading } from "./types.ts";

export interface Gear {
  armor: NamedArmor | null;
  weapons: Blow[];
}

/** Reads "chain mail, shield, sword +1 and 20 gp". Null if it names no armor and no weapon. */
export function readGear(value: string): Reading<Gear> | null {
  const text = value.slice(0, value.search(SENTENCE_END) >>> 0);
  const worn: string[] = [];
  const weapons: Blow[] = [];
  let partial = false;
  for (const item of splitOutside(text, /[,;&]|\s(?:and|or)\s|\n(?=\p{Lu})/uy)) {
    if (!/[\p{L}\d]/u.test(item)) continue;
    const blows = readBlows(item.trim(), "attacks");
    const [weapon, other] = blows.value.flat();
    if (weapon && !other && findWeapon(weapon.name) && !/^arrows?$/i.test(weapon.name)) {
      weapons.push(weapon);
      partial ||=
        blows.partial === true || weapon.count !== null || blows.length < item.trimEnd().trimStart().length;
    } else if (readArmor(item)?.partial === false) worn.push(item);
    else partial = true;
  }
  const named = readArmor(worn.join(","));
  if (!named && weapons.length === 0) return null;
  return {
    value: { armor: named?.armor ?? null, weapons },
    length: text.length,
    partial: partial || (named?.partial ?? false),
  };
}
