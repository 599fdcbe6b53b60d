import { type Rolling, sumOf, type Term, terms } from "../dice.ts";
import type { Tables } from "../table.ts";
import { type Result, RESULTS } from "./fate.ts";
import type { Unit } from "./force.ts";

const MARGIN_A_STEP = 20;
const SMALL_UNIT = 20;

/** A unit as it went into a melee, and the figures that it lost there. */
export interface Bloodied {
  unit: Unit;
  lost: number;
}

export interface Score {
  id: string;
  lost: number;
  survivors: number;
  rating: number;
  ratingFrom: "troops" | "own";
  terms: Term[];
  /** Before any doubling. */
  total: number;
}

export interface Aftermath {
  /** Not rolled when the losses are equal. */
  die: number | null;
  scores: [Score, Score];
  doubled: boolean;
  margin: number;
  /** The id of the side with the lower score, which takes the result. Null for a tie. */
  loser: string | null;
  result: Result;
}

export function resultOf(margin: number): Result {
  return RESULTS[Math.floor(margin / MARGIN_A_STEP)] ?? "surrenders";
}

/** The result after a melee between two units. */
export function* afterMelee(tables: Tables, a: Bloodied, b: Bloodied): Rolling<Aftermath> {
  const by = (a.lost < b.lost ? a : b).unit.id;
  const [die = null] = a.lost === b.lost ? [] : yield { purpose: "afterMelee", by, faces: [6], bonus: 0 };
  const scores: [Score, Score] = [scoreOf(tables, a, b, die ?? 0), scoreOf(tables, b, a, die ?? 0)];
  const doubled = scores.some(({ survivors }) => survivors < SMALL_UNIT);
  const lead = scores[0].total - scores[1].total;
  const margin = Math.abs(lead) * (doubled ? 2 : 1);
  const loser = lead === 0 ? null : (lead < 0 ? a : b).unit.id;
  return { die, scores, doubled, margin, loser, result: resultOf(margin) };
}

function scoreOf(tables: Tables, { unit, lost }: Bloodied, foe: Bloodied, die: number): Score {
  const survivors = unit.figures - lost;
  const rating = unit.rating ?? tables.number("troops", unit.troop, "rating");
  const parts = terms({
    fewerLosses: Math.max(0, foe.lost - lost) * die,
    moreSurvivors: Math.max(0, survivors - (foe.unit.figures - foe.lost)),
    rating: survivors * rating,
  });
  const ratingFrom = unit.rating === null ? "troops" : "own";
  return { id: unit.id, lost, survivors, rating, ratingFrom, terms: parts, total: sumOf(parts) };
}
