import type { Suit } from "../rules/armor.ts";
import { slug } from "./text.ts";

export interface Worn {
  suit: Suit | null;
  shield: boolean;
  /** The words that are not about armor. */
  others: string[];
}

// Heaviest first: "plate mail" is plate, and "studded leather" is mail.
const SUIT_WORDS: [Suit, RegExp][] = [
  ["plate", /^plate(?:mail)?$/],
  ["mail", /^(?:mail|maille|(?:chain|ring|scale|splint)(?:mail)?|banded|splinted|studded)$/],
  ["leather", /^(?:leathers?|lthr|padded)$/],
  ["none", /^(?:none|unarmou?red|noarmou?r|naked|nothing)$/],
];
const SHIELD = /^(?:shields?|shld|sh|buckler)$/;
const FILLER =
  /^(?:armou?r|and|or|with|w|plus|only|alone|vs|versus|against|full|a|in|wears?|wearing|noshield)$/;

/** What a phrase such as "Chain mail + shield" says is worn. */
export function readWorn(phrase: string): Worn {
  const words = slug(phrase)
    .replace(/\b(?:no|without|w-o|un)-(?=armou?r|shield)/g, "no")
    .replace("noarmored", "none")
    .replace("noarmoured", "none")
    .split("-")
    .filter((word) => word && !FILLER.test(word));
  return {
    suit: SUIT_WORDS.find(([, names]) => words.some((word) => names.test(word)))?.[0] ?? null,
    shield: words.some((word) => SHIELD.test(word)),
    others: words.filter((word) => !SHIELD.test(word) && !SUIT_WORDS.some(([, names]) => names.test(word))),
  };
}
