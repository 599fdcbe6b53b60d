import { type Dice, readDice } from "../../rules/dice.ts";
import { oneLine } from "../text.ts";
import { findWeapon } from "../weapon-names.ts";
import { DAMAGE, readDamage } from "./damage.ts";
import { COUNT, countOf } from "./header.ts";
import { SENTENCE_END } from "./split.ts";
import type { Reading } from "./types.ts";

/** One item in a list of attacks or of damage. */
export interface Blow {
  name: string;
  count: number | null;
  dice: Dice | null;
  magic: number;
  /** Added to the damage of "by weapon +2". */
  bonus: number;
  /** It names something that happens, such as poison, in place of damage. */
  effect: boolean;
}

/** The alternatives, each a list of blows that are struck together. */
export type Routines = Blow[][];
type List = "attacks" | "damage";

export const EFFECT =
  /\b(?:special|see|poison|paraly|petrif|breath|gaze|spell|drain|disease|charm|acid|fire|cold|swallow|shriek|wail|nil\b|none\b)/i;
export const BODY =
  /\b(?:bite|claw|talon|beak|horn|gore|butt|tail|sting|hoo[fv]|kick|fist|slam|punch|touch|tentacle|tusk|hug|wing|trample|pincer|squeeze|constrict|rock|boulder|weapon)/i;
const END = new RegExp(
  String.raw`${SENTENCE_END.source}|\.$|;(?![^;]{0,30}\(\d+[d-]\d)|[,\n] ?\p{L}[\p{L} ]{0,30}:`,
  "iu",
);
const LEADING = new RegExp(String.raw`^(${COUNT})(?: ?x(?!\p{L}) ?| |$)(?!di(?:ce|e)\b|- ?\d|to \d)`, "iu");
const TIMES = /\(?(?<!\p{L})x ?([1-9]\d?)\b\)?/iu;
const BY_WEAPON = /\b(?:(?:by|as|per) )?weapons?(?: type)?(?: ?([+-]) ?(\d\d?)\b)?/i;
const NOISE =
  /\b(?:each|ea|points?|pts?|hp|of damage|damage|dmg|attacks?|per round|with|by|for|an?)\b|[()[\]:]/gi;

/** Reads "2 claws (1d4), bite (1d8) or 1 spear", or "1-4/1-4/1-8 or by weapon". */
export function readBlows(value: string, list: List): Reading<Routines> {
  // A wrapped list goes on in lower case. A capital on a new line starts something else.
  const text = value
    .slice(0, value.search(END) >>> 0)
    .split(/(?<![,/+&]|\bor|\band|\b\d|x)\n(?=[^\p{Ll}\d(+/])/u)[0]!;
  const reading: Reading<Routines> = { value: [], length: text.length };
  let flat = oneLine(text).replace(/[[\]]/g, "");
  if (list === "attacks") {
    // In "3 (2 claws, 1 bite)" the brackets hold the list, and "3/2" is three blows in two rounds.
    const [, total, inner = "", rest = ""] = /^(\d\d?) ?\(((?:\d+ )?\p{L}[^()]*)\)(.*)/u.exec(flat) ?? [];
    if (total && BODY.test(inner) && /[,/]|\band\b|^\d/.test(inner)) flat = inner + rest;
    const counted = splitOutside(inner, /[,/&]| and /y).map((item) => Number(/^ ?\d+/.exec(item)?.[0] ?? 1));
    if (total && flat === inner + rest && Number(total) !== counted.reduce((a, b) => a + b, 0))
      reading.partial = true;
    if (/^[35]\/2\b(?! (?:claw|bite))/.test(flat))
      [flat, reading.partial] = [flat.replace(/^.../, (rate) => (rate === "3/2" ? "1" : "2")), true];
  }
  const joins =
    list === "attacks" ? /[,;/&]| and | plus |\+(?= ?(?:\d+ )?\p{L}{2})(?! ?\d to )/iuy : /[,;/&]| and /iy;
  for (const option of splitOutside(flat, / or /iy)) {
    const blows = splitOutside(option, joins)
      .filter((item) => /[\p{L}\d]/u.test(item))
      .flatMap(
        (item, index) => readBlow(item.trim(), list, index === 0, () => (reading.partial = true)) ?? [],
      );
    if (blows.length > 0) reading.value.push(blows);
  }
  return reading;
}

function readBlow(item: string, list: List, first: boolean, doubt: () => void): Blow | null {
  let rest = item;
  const take = (pattern: RegExp): string[] => {
    const found = pattern.exec(rest);
    if (found) rest = `${rest.slice(0, found.index)} ¦ ${rest.slice(found.index + found[0].length)}`;
    return found ?? [];
  };
  const fixed =
    list === "damage"
      ? /^(\d{1,3})(?= ?(?:$|\(|\+ ?\p{L}|points?|pts?|hp|each))/iu
      : /\((\d{1,3})(?: hp| points?)?\)/;
  const [, points] = take(fixed);
  const [, leading] = list === "attacks" || /^\d+ ?x/.test(rest) ? take(LEADING) : [];
  const [roll] = points ? [] : take(DAMAGE);
  const dice = roll ? readDamage(roll) : readDice(points ?? "");
  const [, times] = take(TIMES);
  if ((roll && !dice) || (leading && times)) doubt();

  const [byWeapon, sign = "+", plus = 0] =
    dice || list === "damage" ? take(dice ? /\bor (?:by |as )?weapon(?! ?[+-])/i : BY_WEAPON) : [];
  const toHit = take(/[+-]\d\d? (?:to hit|melee|missile|ranged)/i).length > 0;
  const [, magic = 0] = findWeapon(rest) ? take(/\+ ?(\d)(?![\dd])/) : [];
  const [, extra = 0] = list === "damage" && dice ? take(/\(\+ ?(\d\d?)\)/) : [];
  if (dice) dice.bonus += Number(extra);

  const parts = rest
    .split(/[¦(]/)
    .map((part) => oneLine(part.replace(NOISE, " ")))
    .filter((part) => /[\p{L}\d]/u.test(part));
  const named = parts.find((part) => findWeapon(part)) ?? parts[0] ?? "";
  const name = /^\p{L}[\p{L}\p{M}' -]*|^2-?h\p{L}* \p{L}+/iu.exec(named)?.[0].trim() ?? "";
  if (toHit || extra || parts.length > 1 || name !== named) doubt();

  const known = BODY.test(name) || findWeapon(name) !== null;
  const effect = !known && EFFECT.test(named);
  const words = name.split(" ").length;
  const stated = dice !== null || byWeapon !== undefined || (list === "attacks" && leading !== undefined);
  if (
    !effect &&
    !(known && words <= 4) &&
    !(stated && (first || words <= 2)) &&
    !(first && name && words <= 2)
  ) {
    doubt();
    return null;
  }
  if (effect || (list === "damage" && !stated)) doubt();
  return {
    name: byWeapon && !dice && !name ? "weapon" : name,
    count: countOf(leading ?? times ?? ""),
    dice,
    magic: Number(magic),
    bonus: Number(`${sign}${plus}`),
    effect: effect || (list === "damage" && !stated && !known),
  };
}

/** Splits at a sticky pattern, but not inside brackets. */
export function splitOutside(text: string, mark: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")") depth = Math.max(0, depth - 1);
    mark.lastIndex = at;
    if (depth > 0 || at < start || !mark.test(text)) continue;
    parts.push(text.slice(start, at));
    start = mark.lastIndex;
  }
  return [...parts, text.slice(start)];
}
