import { chanceOfAtLeast } from "../../rules/dice.ts";
import { RuleError } from "../../rules/error.ts";
import type { HitDice, Morale, Reading, Save } from "./types.ts";

const POINTS = /^(?:(\d\d?) ?(?:-|d|to) ?|d)?(\d{1,3}) ?(?:hp|hit points?)\b/i;
const DICE = /^(\d{1,3})(?!\d)(?:d(\d\d?))?(?: ?([+-]) ?(\d\d?)(?!\d))?(?: ?(?:hd|hit dice)\b)?/i;

export function readHitDice(text: string): Reading<HitDice> | null {
  const fraction = /^(?:1\/([248])(?!\d)|½|(¼)|0?\.5(?!\d))(?: ?hd\b)?/i.exec(text);
  if (fraction) {
    const partial = (fraction[1] ?? fraction[2] ?? "2") !== "2";
    return { value: { dice: 0.5, plus: 0 }, length: fraction[0].length, partial };
  }
  const points = POINTS.exec(text) ?? /^(1?)d([2-4])\b(?! ?[+-])/i.exec(text);
  if (points) {
    const most = Number(points[2]);
    const rolled = /\d ?(?:-|d|to)|^d/i.test(points[0]);
    const value = rolled ? { dice: most <= 4 ? 0.5 : 1, plus: most === 7 ? -1 : 0 } : { dice: 0, plus: most };
    return { value, length: points[0].length, partial: rolled };
  }
  const [whole, dice, faces, sign, plus = 0] = DICE.exec(text) ?? [];
  if (!whole) return null;
  // "1-1" takes a point off, but "6-8" is a choice of sizes.
  const range = sign === "-" && !faces && Number(plus) > Number(dice);
  const value = { dice: Number(dice), plus: range ? 0 : sign === "-" ? 0 - Number(plus) : Number(plus) };
  return { value, length: whole.length, partial: range || !["6", "8", undefined].includes(faces) };
}

// A number that goes on as "2 claws" or "1-6" belongs to something else.
const TOTAL = String.raw`[1-9]\d{0,3}(?!\d|d\d| ?[-+'"%]| ?(?!each|ea\b|and\b|hp\b)\p{L})`;
const TOTALS = new RegExp(
  String.raw`^${TOTAL}(?:(?: ?[,/&]\s?|,?\sand\s|\s)${TOTAL})*(?: ?hp\b\)?)?(?:\s\(?ea(?:ch)?\b\)?)?`,
  "iu",
);

export function readHitPoints(text: string): Reading<number[]> | null {
  const list = (TOTALS.exec(text) ?? /^[1-9]\d{0,3}(?= [^-+])/.exec(text))?.[0];
  return list ? { value: list.match(/\d+/g)?.map(Number) ?? [], length: list.length } : null;
}

const CLASSES: [Save["class"], RegExp][] = [
  ["fighter", /^(?:f|ftr|fighter|fighting[ -]man)$/],
  ["cleric", /^(?:c|cl|clr|cleric)$/],
  ["magic-user", /^(?:m|m-?u|mage|magic[ -]user)$/],
  ["thief", /^(?:t|th|thief)$/],
  ["dwarf", /^(?:d|dw|dwarf)$/],
  ["elf", /^(?:e|elf)$/],
  ["halfling", /^(?:h|halfling)$/],
];

export function readSave(text: string): Reading<Save> | null {
  // Five numbers, then in brackets the hit dice or the class that they come from.
  const listed = /^D ?\d+,?\sW ?\d+,?\sP ?\d+,?\sB ?\d+,?\sS ?\d+(?:\s\(([^()]+)\))?/i.exec(text);
  if (listed) {
    const value = readSave((listed[1] ?? "").replace(/^\d/, "F$&"))?.value;
    return value ? { value, length: listed[0].length, partial: true } : null;
  }
  const normal = /^(?:n[mh]|normal\s(?:man|human)|l?0(?:[ -]level)?(?: human)?)\b/i.exec(text);
  if (normal) return { value: { class: "fighter", level: 0 }, length: normal[0].length };
  const [whole = "", name = "", level] =
    /^([a-z]+(?:[ -](?:user|man|u))?)[:-]?\s?(\d\d?)\b/i.exec(text) ?? [];
  const found = CLASSES.find(([, names]) => names.test(name.toLowerCase()))?.[0];
  return found ? { value: { class: found, level: Number(level) }, length: whole.length } : null;
}

const MORALE = /^(?:\p{L}+\s\((\d\d?)(?: ?- ?(\d\d?))?\)|(\d{1,3})(?!\d)(?: ?- ?(\d\d?)(?!\d))?( ?%)?)/u;
const SCALES = { "2d6": [6, 6], "2d10": [10, 10], percent: [100] };

/** The second edition of the Advanced game rolls 2d10, and prints a word or a range with the score. */
export function readMorale(text: string, secondEdition: boolean): Reading<Morale> | null {
  const [whole, worded, wordedTop, bare, top, percent] = MORALE.exec(text) ?? [];
  const score = Number(worded ?? bare);
  if (!whole || score < 2 || score > 100) return null;
  let scale: Morale["scale"] = secondEdition || worded || top || score > 12 ? "2d10" : "2d6";
  if (percent || score > 20) scale = "percent";
  const chance = 1 - chanceOfAtLeast(SCALES[scale], score + 1);
  const miss = (target: number) => Math.abs(chanceOfAtLeast([6, 6], target) - chance);
  const targets = Array.from({ length: 11 }, (_, index) => index + 2);
  const holdsOn = targets.reduce((best, target) => (miss(target) < miss(best) ? target : best));
  const guessed = scale !== "2d6" && !percent && !worded;
  return {
    value: { score, scale, holdsOn },
    length: whole.length,
    partial: (wordedTop ?? top) !== undefined,
    warning: guessed
      ? new RuleError("statBlockMoraleScale", { score, dice: scale === "2d10" ? scale : "d100" })
      : undefined,
  };
}
