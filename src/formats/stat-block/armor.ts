import { armorOf, publishedClass } from "../../rules/armor.ts";
import { RuleError } from "../../rules/error.ts";
import { readWorn } from "../armor-names.ts";
import type { NamedArmor, Reading } from "./types.ts";

/** The ways in which an entry gives its armor class. */
export type Counting = "descending" | "ascending" | "both";

export interface Protection {
  armorClass: number;
  counting: Counting;
  armor: NamedArmor | null;
  /** A lone class above 10, which marks a Basic Fantasy entry. */
  basicFantasy: boolean;
}

const CLASS =
  /^((?:overall|body|head) )?(-?\d\d?)(?!\d)(?: ?[[(/] ?(?:a?ac )?(-?\d\d?)(?: ?[\])]|(?![\d\s]*\w)))?/i;
const REMARK = /^\s?[([]([^()[\]]*)[)\]]|^\s?((?:\p{L}|[ &+]|-(?=\d\b)|(?<=[+-])\d)+)/u;

export function readArmorClass(text: string, ascending = false): Reading<Protection> | null {
  const [figures = "", part, first, second] = CLASS.exec(text) ?? [];
  const [remark = "", bracketed, bare] = REMARK.exec(text.slice(figures.length)) ?? [];
  const named = readArmor(bracketed ?? bare ?? "");
  const armor = named?.armor ?? null;
  const length = figures.length + (named ? remark.length : 0);
  if (first === undefined) {
    if (!armor) return null;
    const armorClass =
      publishedClass(armorOf(armor.suit, armor.shield)) - armor.suitMagic - armor.shieldMagic;
    return {
      value: { armorClass, counting: "descending", armor, basicFantasy: false },
      length,
      partial: named?.partial ?? false,
    };
  }

  const [printed, other] = [Number(first), Number(second)];
  // The two ways of counting add up to 19, or to 20 in the Advanced game.
  const both = [19, 20].includes(printed + other);
  const basicFantasy = !both && !ascending && printed > 10;
  let armorClass = both && printed > 10 ? other : printed;
  const counting = both ? "both" : ascending || basicFantasy ? "ascending" : "descending";
  if (counting === "ascending") armorClass = (ascending ? 19 : 20) - printed;
  return {
    value: { armorClass, counting, armor, basicFantasy },
    length,
    partial: part !== undefined || (second !== undefined && !both) || (named?.partial ?? false),
    warning: basicFantasy ? new RuleError("statBlockAscending", { printed, armorClass }) : undefined,
  };
}

/** Reads "chain mail +1 and shield". Null if no armor is named. */
export function readArmor(phrase: string): { armor: NamedArmor; partial: boolean } | null {
  // "7 without shield" and "hide as tough as plate" do not say what is worn.
  if (/(?<![+\d-])\d|\d-\d|without|\b(?:if|when|like|hide)\b/i.test(phrase)) return null;
  const armor: NamedArmor = { suit: "none", shield: false, suitMagic: 0, shieldMagic: 0 };
  let [found, partial] = [false, false];
  for (const part of phrase.split(/[,&/]|\+(?!\d)|\b(?:and|with|plus)\b|(?<![+-]\d |cursed )(?=\bshield)/i)) {
    const { suit, shield, others } = readWorn(part.replace(/^as |[+-]\d\b|\bcursed\b/gi, " "));
    const magic = Number(/[+-]\d\b/.exec(part)?.[0]) || 0;
    const twice = (suit !== null && armor.suit !== "none") || (shield && armor.shield);
    if (suit) Object.assign(armor, { suit, suitMagic: magic });
    if (shield) Object.assign(armor, { shield, shieldMagic: magic });
    partial ||=
      others.length > 0 ||
      (magic !== 0 && !suit && !shield) ||
      (/cursed/i.test(part) && magic >= 0) ||
      part.split(/\d+/).length > 2 ||
      twice;
    found ||= suit !== null || shield;
  }
  return found ? { armor, partial } : null;
}
