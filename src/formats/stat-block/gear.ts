import { oneLine } from "../text.ts";
import { readArmor } from "./armor.ts";
import { type Blow, readAttack } from "./blow.ts";
import { firstSentence, splitOutside } from "./phrases.ts";
import { isListed } from "./routines.ts";
import type { NamedArmor, Reading } from "./types.ts";

export interface Gear {
  /** The phrases that name armor. */
  worn: string[];
  weapons: Blow[];
}

const LONGEST_NAME = 3;

/** Reads "chain mail, shield, sword +1 and 20 gp". Null if it names no armor and no weapon. */
export function readGear(value: string): Reading<Gear> | null {
  const text = firstSentence(value);
  const gear: Gear = { worn: [], weapons: [] };
  let partial = false;
  for (const item of splitOutside(text, /[,;&]|\s(?:and|or)\s|\n(?=\p{Lu})/uy).map(oneLine)) {
    const { blow, ...read } = readAttack(item);
    if (isListed(blow) && !/arrows?$/i.test(blow.name) && blow.name.split(" ").length <= LONGEST_NAME) {
      gear.weapons.push(blow);
      partial ||= read.partial || blow.count !== null;
    } else if (readArmor(item)?.partial === false) gear.worn.push(item);
    else partial ||= /[\p{L}\p{N}]/u.test(item);
  }
  return gear.worn.length + gear.weapons.length > 0 ? { value: gear, length: text.length, partial } : null;
}

/** Joins what the armor class names to what the gear names. `sure` is false if they name two suits or two shields. */
export function wornArmor(
  named: NamedArmor | null,
  gear: Gear[],
): { armor: NamedArmor | null; sure: boolean } {
  const carried = readArmor(gear.flatMap(({ worn }) => worn).join(","));
  if (!named || !carried) return { armor: named ?? carried?.armor ?? null, sure: !carried?.partial };
  const { suit, suitMagic } = named.suit === "none" ? carried.armor : named;
  const { shield, shieldMagic } = named.shield ? named : carried.armor;
  const twice =
    (named.suit !== "none" && carried.armor.suit !== "none") || (named.shield && carried.armor.shield);
  return { armor: { suit, shield, suitMagic, shieldMagic }, sure: !twice && !carried.partial };
}
