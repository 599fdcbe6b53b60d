import { type Dice, readDice } from "../../rules/dice.ts";

const USUAL_FACES = [4, 6, 8, 10, 12, 20];
const ROLL = String.raw`\d{0,3}d\d{1,3}|\d{1,3} ?(?:-|to) ?\d{1,3}(?!d)|\d\d? di(?:ce|e)\b`;

/** "2d6", "2-12" or "2 dice", with whatever is added to it. */
export const DAMAGE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${ROLL})(?: ?\+ ?(?:${ROLL})| ?[+-] ?\d{1,3}(?![\dd])){0,5}(?![\d'"%])`,
  "iu",
);
const ROLLS = new RegExp(String.raw`(?<=^|\+ ?)(?:${ROLL})`, "gi");

/** The dice for a match of `DAMAGE`, or null if no dice give it. */
export function readDamage(text: string): Dice | null {
  if (/\b0+ ?d/i.test(text)) return null;
  return readDice(
    text.replace(ROLLS, (roll) => {
      const [low = 0, high = 0] = roll.match(/\d+/g)?.map(Number) ?? [];
      if (/di/i.test(roll)) return `${low}d6`;
      return /d/i.test(roll) ? roll : rangeFormula(low, high);
    }),
  );
}

/** The usual reading: 2-8 is 2d4, 2-7 is 1d6+1, and 4-14 is 2d6+2. */
function rangeFormula(low: number, high: number): string {
  if (high <= low) return "?";
  if (USUAL_FACES.includes(high / low)) return `${low}d${high / low}`;
  const counts = Array.from({ length: Math.min(low, 20) }, (_, index) => index + 1);
  const count = counts.find((dice) => USUAL_FACES.includes((high - low) / dice + 1)) ?? 1;
  const bonus = low - count;
  return `${count}d${(high - low) / count + 1}${bonus < 0 ? "" : "+"}${bonus}`;
}
