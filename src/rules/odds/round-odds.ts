import { chanceOf } from "../aim.ts";
import { missRound } from "../duel.ts";
import { RuleError } from "../error.ts";
import type { Melee } from "../melee.ts";
import { alone } from "./alone.ts";
import { Chart, type Step } from "./chart.ts";

/** What one of the two can expect to do this round. */
interface Effort {
  /** The damage that it rolls, on average. No blow is struck once either has fallen. */
  damage: number;
  /** Its blows if every blow misses. */
  blows: number;
  /** The chance that the first of them hits. 0 if it has none. */
  chance: number;
}

export interface RoundOdds {
  a: Effort;
  b: Effort;
  /** Who strikes each blow if every blow misses. */
  order: string[];
}

const MOST_POSITIONS = 1e6;

export function roundOdds(melee: Melee, a: string, b: string): RoundOdds {
  const duel = alone(melee, a, b);
  return weighRound(duel, new Chart(duel.rules).round(duel), a, b);
}

export function weighRound(duel: Melee, start: Step, a: string, b: string): RoundOdds {
  const planned = missRound(duel.copy());
  const effort = (id: string, damage: number): Effort => {
    const own = planned.filter(({ striker }) => striker === id);
    return { damage, blows: own.length, chance: own[0] ? chanceOf(own[0].aim) : 0 };
  };
  const [byA, byB] = meanDamage(start, a, duel.fighter(a).hp, duel.fighter(b).hp);
  return { a: effort(a, byA), b: effort(b, byB), order: planned.map(({ striker }) => striker) };
}

type Damage = readonly [byA: number, byB: number];

function meanDamage(start: Step, a: string, hpA: number, hpB: number): Damage {
  const known = new Map<Step, Map<string, Damage>>();
  let positions = 0;

  const from = (step: Step, leftA: number, leftB: number): Damage => {
    if (step.turn || leftA <= 0 || leftB <= 0) return [0, 0];
    const seen = known.get(step) ?? new Map<string, Damage>();
    const key = `${leftA} ${leftB}`;
    const found = seen.get(key);
    if (found) return found;
    if (++positions > MOST_POSITIONS) throw new RuleError("oddsTooIntricate");

    let [byA, byB] = [0, 0];
    for (const { chance, wound, next } of step.branches) {
      const onA = wound?.target === a;
      if (onA) byB += chance * wound.mean;
      else byA += chance * (wound?.mean ?? 0);
      for (const { chance: share, points } of wound?.losses ?? [{ chance: 1, points: 0 }]) {
        if (points === Infinity) continue;
        const [laterA, laterB] = onA ? from(next, leftA - points, leftB) : from(next, leftA, leftB - points);
        byA += chance * share * laterA;
        byB += chance * share * laterB;
      }
    }
    known.set(step, seen.set(key, [byA, byB]));
    return [byA, byB];
  };
  return from(start, hpA, hpB);
}
