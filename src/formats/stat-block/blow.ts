import { type Dice, readDice } from "../../rules/dice.ts";
import { oneLine } from "../text.ts";
import { findWeapon } from "../weapon-names.ts";
import { DAMAGE, readDamage } from "./damage.ts";
import { COUNT, countOf } from "./header.ts";

/** One item in a list of attacks or of damage. */
export interface Blow {
  name: string;
  count: number | null;
  dice: Dice | null;
  magic: number;
  /** Added to the damage of "by weapon +2". */
  bonus: number;
  /** A bonus to hit that hangs on no condition. It is `bare` if only its place says so, as in "bite (+3)". */
  toHit: { by: number; bare: boolean } | null;
  /** It names something that happens, such as poison, in place of a blow or its damage. */
  effect: boolean;
}

export interface Item {
  blow: Blow;
  /** Some of its text was passed over. */
  partial: boolean;
}

export const EFFECT =
  /\b(?:special|see\b|poison|paraly|petrif|breath|gaze|spell|drain|disease|charm|acid|fire|cold|swallow|shriek|wail|nil\b|none\b)/i;
export const BODY =
  /\b(?:bite|claw|talon|beak|horn|gore|butt|tail|sting|hoo[fv]|kick|fist|slam|punch|touch|tentacle|tusk|hug|wing|trample|pincer|squeeze|constrict|rock|boulder)/i;

const LEADING = new RegExp(
  String.raw`^(?:\d\d?-(?=\d))?(${COUNT})(?: ?x(?!\p{L}) ?| (?!di(?:ce|e)\b)|$)`,
  "iu",
);
const TIMES = /\(?(?<!\p{L})x ?([1-9]\d?)\b\)?/iu;
const POINTS = /^(\d{1,3})(?= ?(?:$|\(|\+ ?\p{L}|points?|pts?|hp|each))/iu;
const BY_WEAPON = /\b(?:(?:by|as|per) )?weapons?(?: type)?(?: ?([+-] ?\d\d?)\b)?/i;
const OR_WEAPON = /\bor (?:by |as )?weapon(?! ?[+-])/i;
// A bonus with nothing after it in its clause: not "+2 to hit elves".
const PLAIN_TO_HIT = /(?<![\p{L}\d])([+-]\d\d?) to hit(?= ?(?:$|[(),;]))/iu;
const PLAIN_DAMAGE = /(?<=[(,;] ?)([+-]\d\d?) (?:to )?(?:damage|dmg)(?= ?[),;])/i;
const BARE_TO_HIT = /(?<=^\D*\()([+-]\d\d?)(?=[),;])/;
// A minus has to touch its number, since a dash may only divide a name from its damage.
const MAGIC = /(?:\+ ?|-)\d(?![\dd])/;
const TO_HIT = /[+-]\d\d? (?:to hit|melee|missile|ranged)|\bat [+-]\d\d?/i;
const NOISE = /\b(?:each|ea|points?|pts?|hp|(?:of )?damage|dmg|attacks?|per round|with|by|for|an?)\b|[):]/gi;
const LOOSE_MARKS = /^(?:[,;] ?|- )|(?: ?[,;-])$/g;
const NAME = /^(?:2-?(?=h))?\p{L}[\p{L}\p{M}'. -]*/iu;

/** Whether a phrase names a weapon or a part of the body that strikes. */
export function strikes(phrase: string): boolean {
  return BODY.test(phrase) || /\bweapon/i.test(phrase) || findWeapon(phrase) !== null;
}

/** Reads "2 x claw (1d4+1)" or "silver dagger +1". */
export function readAttack(text: string): Item {
  const rest = new Rest(text);
  const [leading = "", count] = rest.take(LEADING);
  const [, points = ""] = rest.take(/\((\d{1,3})(?: hp| points?)?\)/);
  const [, bare] = findWeapon(text) ? [] : rest.take(BARE_TO_HIT);
  const { blow, partial } = readRest(rest, count, points);
  if (bare && !partial) blow.toHit = { by: Number(bare), bare: true };
  return { blow, partial: partial || leading.includes("-") || !!bare };
}

/** Reads "1-8+1 (sword +1)", "1d4 x2", "by weapon +2" or "paralysis". */
export function readHarm(text: string): Item {
  const rest = new Rest(text);
  const [, count] = rest.take(/^([1-9]\d?) ?x ?/);
  const [, points = ""] = rest.take(POINTS);
  const [byWeapon, bonus = "0"] = points || DAMAGE.test(text) ? [] : rest.take(BY_WEAPON);
  const { blow, partial } = readRest(rest, count, points);
  const named = strikes(blow.name);
  return {
    blow: {
      ...blow,
      name: named ? blow.name : byWeapon ? "weapon" : "",
      bonus: numberOf(bonus),
      toHit: named || blow.name === "" ? blow.toHit : null,
      effect: blow.effect && !blow.dice && !byWeapon,
    },
    partial: partial || (!named && blow.name !== "") || (!blow.dice && !byWeapon),
  };
}

function readRest(rest: Rest, count: string | undefined, points: string): Item {
  const [, plain] = rest.take(PLAIN_TO_HIT);
  const [, extra] = rest.take(PLAIN_DAMAGE);
  const [roll] = points ? [] : rest.take(DAMAGE);
  const dice = roll ? readDamage(roll) : readDice(points);
  const [, times] = rest.take(TIMES);
  if (dice) rest.take(OR_WEAPON);
  const [toHit] = rest.take(TO_HIT);
  const [magic = "0"] = findWeapon(rest.text) ? rest.take(MAGIC) : [];
  const [, added] = dice ? rest.take(/\(([+-] ?\d\d?)\)/) : [];
  if (dice && added) dice.bonus += numberOf(added);

  const phrases = rest.phrases();
  const phrase = phrases.find((found) => findWeapon(found)) ?? phrases[0] ?? "";
  const name = NAME.exec(phrase)?.[0].trim() ?? "";
  const effect = !strikes(name) && EFFECT.test(phrase);
  const passedOver = (roll && !dice) || (count && times) || toHit || added || phrases.length > 1;
  const partial = Boolean(passedOver) || name !== phrase || EFFECT.test(phrase);
  // Other words may be a condition on a bonus, and a weapon's magic or the damage's own plus may be that same bonus.
  const sure = !partial && numberOf(magic) === 0;
  if (sure && extra && dice?.bonus === 0) dice.bonus = Number(extra);
  return {
    blow: {
      name,
      count: countOf(count ?? times ?? ""),
      dice,
      magic: numberOf(magic),
      bonus: 0,
      toHit: sure && plain ? { by: Number(plain), bare: false } : null,
      effect,
    },
    partial: partial || !!plain || !!extra,
  };
}

const numberOf = (signed: string): number => Number(signed.replace(" ", "")) || 0;

/** What is left of an item as its parts are taken out. */
class Rest {
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  take(pattern: RegExp): (string | undefined)[] {
    const found = pattern.exec(this.text) ?? [];
    this.text = this.text.replace(pattern, "(");
    return found;
  }

  phrases(): string[] {
    return this.text
      .split("(")
      .map((phrase) => oneLine(phrase.replace(NOISE, " ")).replace(LOOSE_MARKS, ""))
      .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase));
  }
}
