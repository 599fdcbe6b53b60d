import { sum } from "../dice.ts";
import type { Branch, Step } from "./chart.ts";

/** Where a step leads: to another step, to a wound, or (null) to missing forever. */
type Way = Step | Branch | null;

/**
 * For each step, the chance of each wounding branch being the next to draw blood. Rounds of misses
 * loop, so the steps are folded away one by one, as the states of an absorbing Markov chain are.
 */
export function nextWounds(steps: Step[]): Map<Step, Map<Way, number>> {
  const rows = new Map<Step, Map<Way, number>>();
  for (const step of steps) {
    const row = new Map<Way, number>();
    for (const branch of step.branches) add(row, branch.wound ? branch : branch.next, branch.chance);
    rows.set(step, row);
  }

  for (const [step, row] of [...rows].toReversed()) {
    row.delete(step);
    if (row.size === 0) row.set(null, 1);
    const leaving = sum(row.values());
    for (const [way, chance] of row) row.set(way, chance / leaving);
    for (const other of rows.values()) {
      const through = other.get(step);
      if (through === undefined) continue;
      other.delete(step);
      for (const [way, chance] of row) add(other, way, through * chance);
    }
  }
  return rows;
}

function add(row: Map<Way, number>, way: Way, chance: number): void {
  row.set(way, (row.get(way) ?? 0) + chance);
}
