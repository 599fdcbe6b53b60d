import { type Ask, MOST_DICE, type Rolling, sum } from "../dice.ts";

/** How many dice showed each face, from 1 to 6. It stays this small however many are rolled. */
export type Tally = number[];

/** Rolls any number of d6, a handful at a time. */
export function* rollTally(count: number, ask: Pick<Ask, "purpose" | "by">): Rolling<Tally> {
  const tally = [0, 0, 0, 0, 0, 0];
  for (let left = count; left > 0; left -= MOST_DICE) {
    const faces = Array.from({ length: Math.min(left, MOST_DICE) }, () => 6);
    for (const face of yield { ...ask, faces, bonus: 0 }) tally[face - 1]! += 1;
  }
  return tally;
}

export const countAtLeast = (tally: Tally, face: number): number => sum(tally.slice(Math.max(0, face - 1)));

export const totalOf = (tally: Tally): number => sum(tally.map((count, index) => count * (index + 1)));
