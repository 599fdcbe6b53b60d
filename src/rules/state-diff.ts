import { type MeleeState, newStance, type Pair, pairKey, type Stance } from "./state.ts";

/** The fields of one record that changed. A null side means that the record was not there. */
interface Entry<Shape> {
  key: string;
  /** Where it stood, or stands, in its list. */
  index: number;
  from: Partial<Shape> | null;
  to: Partial<Shape> | null;
}

export interface StateDiff {
  stances: Entry<Stance>[];
  pairs: Entry<Pair>[];
}

// Key order is stable within a record, and the values are small.
const same = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

const keyOfStance = (stance: Stance) => stance.id;
const keyOfPair = (pair: Pair) => pairKey(pair.closer, pair.receiver);

/** A stance that says nothing need not be stored. */
const told = (stances: Stance[]) => stances.filter((stance) => !same(stance, newStance(stance.id)));

/** The stored stances, with blank ones for the rest of `ids`. */
function withBlanks(stances: Stance[], ids: string[]): Stance[] {
  const known = new Set(stances.map(keyOfStance));
  return [...stances, ...ids.filter((id) => !known.has(id)).map(newStance)];
}

export function diffStates(before: MeleeState, after: MeleeState): StateDiff {
  const [from, to] = [before.stances, after.stances];
  return {
    stances: diff(withBlanks(from, to.map(keyOfStance)), withBlanks(to, from.map(keyOfStance)), keyOfStance),
    pairs: diff(before.pairs, after.pairs, keyOfPair),
  };
}

export const isEmptyDiff = ({ stances, pairs }: StateDiff): boolean => stances.length + pairs.length === 0;

export function invertDiff({ stances, pairs }: StateDiff): StateDiff {
  const invert = <Shape>(entry: Entry<Shape>) => ({ ...entry, from: entry.to, to: entry.from });
  return { stances: stances.map(invert), pairs: pairs.map(invert) };
}

/** Changes only the fields that still hold the value expected, so that an inverse leaves later changes alone. */
export function patchState(state: MeleeState, { stances, pairs }: StateDiff): MeleeState {
  const ids = stances.map(({ key }) => key);
  const touching = new Set(state.pairs.filter((pair) => pair.touching).map(keyOfPair));
  // Two whose tokens have met since are still engaged, though no blow has fallen between them.
  const spared = pairs.map((entry) => {
    const { key, from, to } = entry;
    if (to || !from || from.touching || !touching.has(key)) return entry;
    return { ...entry, to: { ...from, since: 0, first: "" } };
  });
  return {
    stances: told(patch(withBlanks(state.stances, ids), stances, keyOfStance)),
    pairs: patch(state.pairs, spared, keyOfPair),
  };
}

/** Drops what was declared for a later round, with the engagements that came of that alone. */
export function backToRound({ stances, pairs }: MeleeState, round: number): MeleeState {
  const isAhead = ({ declared }: Stance) => !!declared && declared.round > round;
  const lapsed = new Set(
    stances.filter(isAhead).map(({ id, declared }) => pairKey(id, declared?.engaged ?? "")),
  );
  return {
    stances: stances.map((stance) => (isAhead(stance) ? { ...stance, declared: null } : stance)),
    pairs: pairs.filter((pair) => pair.since || pair.touching || !lapsed.has(keyOfPair(pair))),
  };
}

function diff<Shape extends object>(before: Shape[], after: Shape[], keyOf: (record: Shape) => string) {
  const gone = new Map(before.map((record, index) => [keyOf(record), { record, index }]));
  const entries: Entry<Shape>[] = [];
  after.forEach((record, index) => {
    const key = keyOf(record);
    const old = gone.get(key)?.record;
    gone.delete(key);
    if (!old) return void entries.push({ key, index, from: null, to: record });
    const entry: Entry<Shape> = { key, index, from: {}, to: {} };
    const fields = fieldsOf({ ...old, ...record }).filter((field) => !same(old[field], record[field]));
    for (const field of fields) [entry.from![field], entry.to![field]] = [old[field], record[field]];
    if (fields.length > 0) entries.push(entry);
  });
  for (const [key, { record, index }] of gone) entries.push({ key, index, from: record, to: null });
  return entries;
}

function patch<Shape extends object>(
  records: Shape[],
  entries: Entry<Shape>[],
  keyOf: (record: Shape) => string,
) {
  const kept = new Map(records.map((record) => [keyOf(record), { ...record }]));
  const added = entries.filter(({ key, from }) => !from && !kept.has(key));
  for (const { key, from, to } of entries) {
    const record = kept.get(key);
    if (!to) kept.delete(key);
    if (!record || !from || !to) continue;
    for (const field of fieldsOf({ ...from, ...to })) {
      if (same(record[field], from[field])) Object.assign(record, { [field]: to[field] });
    }
  }
  const result = [...kept.values()];
  // The order of engaging decides whom a fighter faces, so a restored pair returns to its place.
  for (const { index, to } of added.toSorted((a, b) => a.index - b.index))
    result.splice(index, 0, to as Shape);
  return result;
}

const fieldsOf = <Shape extends object>(record: Shape) => Object.keys(record) as (keyof Shape)[];
