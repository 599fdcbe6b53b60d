import type { StateDiff } from "../rules/state-diff.ts";

export type Value = string | number | boolean | null;

/** All that one outcome does to one document. Paths are values, since dots in a key would nest. */
export interface Change {
  uuid: string;
  /** Differences rather than totals, so that whatever else has happened to the number survives. */
  adds: { path: string; by: number }[];
  sets: { path: string; from: Value; to: Value }[];
  statuses: { id: string; active: boolean }[];
  /** For a combat. */
  melee: StateDiff | null;
}

/** What a request came to. It is stored before it is applied, so that a half-applied one can be finished. */
export interface Outcome {
  /** The request's id. Each document records it in the same update as its change. */
  id: string;
  /** Outcomes are applied one at a time, in this order. */
  serial: number;
  changes: Change[];
  /** Wounds that wait for the GM to confirm them. */
  held: Change[];
}
