import { type Dice, distribution } from "../dice.ts";
import type { Rules } from "../options.ts";
import { type AttackAsk, resultOf, woundOf } from "../strike.ts";

/** One way that a roll can come out. `rolled` is a total that brings it about. */
export interface Outcome {
  chance: number;
  rolled: number;
}

export function totalsOf(faces: number[]): Outcome[] {
  const totals = distribution(faces).map((chance, rolled) => ({ chance, rolled }));
  return totals.slice(faces.length);
}

/** The outcomes of an attack roll, by result. */
export function resultsOf(rules: Rules, ask: AttackAsk): Map<string, Outcome> {
  const results = new Map<string, Outcome>();
  for (const { chance, rolled } of totalsOf(ask.faces)) {
    const result = resultOf(rules, ask, rolled);
    const known = results.get(result);
    if (known) known.chance += chance;
    else results.set(result, { chance, rolled });
  }
  return results;
}

/** What a hit does to one of the two. */
export interface Wound {
  target: string;
  /** The damage rolled, on average. */
  mean: number;
  losses: { chance: number; points: number }[];
}

export function woundBy(harm: Dice, target: string, fatal: boolean): Wound {
  const losses = totalsOf(harm.faces).map(({ chance, rolled }) => ({
    chance,
    points: woundOf(harm, rolled),
  }));
  const mean = losses.reduce((total, { chance, points }) => total + chance * points, 0);
  return { target, mean, losses: fatal ? [{ chance: 1, points: Infinity }] : losses };
}
