import { RuleError } from "../../rules/error.ts";
import type { Reading } from "./types.ts";

export interface Movement {
  move: number | null;
  fly: number | null;
}

const MODE = String.raw`(?:fly(?:ing)?|flight|fl|swim(?:ming)?|sw|burrow(?:ing)?|br|climb(?:ing)?|web|unarmou?red)\b`;
const UNIT = String.raw`''|["']| ?(?:feet|ft\b\.?|inches)`;
const RATE = new RegExp(
  String.raw`(?<lead>[\s,;/(*@]{0,4})(?:(?<before>${MODE})[:.]?\s?)?` +
    String.raw`(?<rate>\d{1,3})(?!\d|\.\d| ?m\b|d\d)(?<unit>${UNIT})?(?:(?:/| per )turn)?` +
    String.raw`(?:\s?\((?<round>\d{1,3})(?:${UNIT})?\))?` +
    String.raw`(?:\s\(?(?:when\s|in\s)?(?<after>${MODE})(?![:.]?\s?\d))?\)?`,
  "giy",
);

/** Basic Fantasy gives feet a round, a third of the other games' feet a turn. */
export function readMove(text: string, basicFantasy: boolean): Reading<Movement> | null {
  const reading: Reading<Movement> = { value: { move: null, fly: null }, length: 0 };
  const { value } = reading;
  let feet = false;
  for (const { 0: whole, index, groups = {} } of text.matchAll(RATE)) {
    const { lead = "", before, after, unit, round } = groups;
    const rate = Number(groups.rate);
    // One stroke comes before a flying rate, and two before a swimming rate.
    const mode = before ?? after ?? (index === 0 ? "walk" : lead.trim() === "/" ? "fly" : null);
    if (!mode) break;
    const third = Number(round) === Math.round(rate / 3);
    if (unit) feet = !/''|"|inches/i.test(unit);
    else feet ||= third || (rate % 10 === 0 && (rate > 30 || basicFantasy));
    // A rate that stands alone in parentheses is the one for a round.
    const byRound = feet && !third && (basicFantasy || (index === 0 && lead === "("));
    const inches = byRound ? (rate * 3) / 10 : feet ? rate / 10 : rate;

    const key = mode === "walk" ? "move" : /^fl/i.test(mode) ? "fly" : null;
    if (key && value[key] === null) value[key] = inches;
    else reading.partial = true;
    if (round && !third) reading.partial = true;
    if (byRound && basicFantasy)
      reading.warning ??= new RuleError("statBlockFeetARound", { feet: rate, inches });
    reading.length = index + whole.length;
  }
  return reading.length > 0 ? reading : null;
}
