import { oneLine } from "../text.ts";
import type { StatBlock } from "./types.ts";

const HURT = "(?:hit|harmed|hurt|damaged|struck|wounded|injured|affected)";
const MEANS = String.raw`(?:silver|magic|enchanted|\+\d)`;
const NEEDS = [
  String.raw`(?:only (?:be )?${HURT}|${HURT} only|only vulnerable) (?:by|with|to) (?:an? )?${MEANS}`,
  String.raw`only ${MEANS}[^.;]{0,40} (?:hits?|harms?|hurts?|wounds?|damages?)\b`,
  String.raw`${MEANS}[^.;,()]{0,30} (?:weapons?|needed|required) to (?:hit|harm|hurt)`,
  String.raw`(?:silver|magic) to hit`,
  String.raw`(?:immune to|not ${HURT} by|un${HURT} by) (?:all )?(?:normal|ordinary|mundane|non-?(?:magic|silver)\w*)[^.;]{0,25}(?:weapons?|attacks?|damage)`,
];
const PHRASE = new RegExp(`(?:${NEEDS.join("|")})[^.]{0,40}`, "i");

/** What alone can hurt the creature. The sentence that says so stays in the notes. */
export function readImmunity(text: string): StatBlock["hurtBy"] {
  const phrase = PHRASE.exec(oneLine(text))?.[0];
  if (!phrase) return "any";
  return /silver(?! (?:pieces?|coins?|(?:has|does) no))/i.test(phrase) ? "silver" : "magic";
}
