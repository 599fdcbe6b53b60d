import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newPair, newStance, pairKey } from "../../src/rules/state.ts";
import { backToRound, diffStates, invertDiff, isEmptyDiff, patchState } from "../../src/rules/state-diff.ts";

const IDS = ["a", "b", "c", "d", "e"];
const MATCHES = IDS.flatMap((a, index) => IDS.slice(index + 1).map((b) => [a, b]));
const stored = (value) => JSON.parse(JSON.stringify(value));
const stance = (id, fields) => ({ ...newStance(id), ...fields });
const pair = (closer, receiver, fields) => ({ ...newPair(closer, receiver), ...fields });
const sorted = ({ stances, pairs }) =>
  stored({ stances: stances.toSorted((a, b) => a.id.localeCompare(b.id)), pairs });

const stanceFields = fc.record(
  {
    actedIn: fc.integer({ min: 1, max: 3 }),
    target: fc.constantFrom(...IDS),
    declared: fc.constant({ round: 1, action: "hold", weapon: "" }),
  },
  { requiredKeys: ["actedIn"] },
);
const pairFields = fc.record(
  { since: fc.nat(2), touching: fc.boolean(), assumed: fc.boolean() },
  { requiredKeys: [] },
);
const each = (list, fields) =>
  fc.tuple(...list.map(() => fc.option(fc.tuple(fields, fc.boolean()), { freq: 2 })));
const states = fc.tuple(each(IDS, stanceFields), each(MATCHES, pairFields)).map(([stances, pairs]) => ({
  stances: stances.flatMap((made, index) => (made ? [stance(IDS[index], made[0])] : [])),
  pairs: pairs.flatMap((made, index) =>
    made ? [pair(...(made[1] ? MATCHES[index] : MATCHES[index].toReversed()), made[0])] : [],
  ),
}));

test("a stored diff leads from one state to the other and back, and is safe to apply twice", async () => {
  const property = fc.property(states, states, (before, after) => {
    const diff = stored(diffStates(before, after));
    const patched = stored(patchState(before, diff));
    expect(sorted(patched)).toEqual(sorted(after));
    expect(sorted(patchState(patched, diff))).toEqual(sorted(after));
    expect(sorted(patchState(patched, invertDiff(diff)))).toEqual(sorted(before));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a blank stance is no change, and is not stored", () => {
  const [empty, blank] = [
    { stances: [], pairs: [] },
    { stances: [stance("a")], pairs: [] },
  ];
  expect(isEmptyDiff(diffStates(empty, blank))).toBe(true);
  expect(patchState(blank, diffStates(empty, blank))).toEqual(empty);
});

test("an inverse leaves alone the fields and records that have changed since", () => {
  const before = { stances: [], pairs: [] };
  const after = {
    stances: [stance("a", { actedIn: 1, target: "b" })],
    pairs: [pair("a", "b", { since: 1 })],
  };
  const later = {
    stances: [stance("a", { actedIn: 1, target: "c", movedIn: 1 })],
    pairs: [...after.pairs, pair("a", "c")],
  };
  expect(patchState(later, invertDiff(diffStates(before, after)))).toEqual({
    stances: [stance("a", { target: "c", movedIn: 1 })],
    pairs: [pair("a", "c")],
  });
});

test("an inverse keeps an engagement whose tokens have met since", () => {
  const fought = pair("a", "b", { since: 1, first: "b" });
  const inverse = invertDiff(diffStates({ stances: [], pairs: [] }, { stances: [], pairs: [fought] }));
  const { pairs } = patchState({ stances: [], pairs: [{ ...fought, touching: true }] }, inverse);
  expect(pairs).toEqual([pair("a", "b", { touching: true })]);
});

test("going back a round drops later declarations, and the engagements that they alone made", () => {
  const declaring = (id, round, engaged) =>
    stance(id, { declared: { round, action: "strike", weapon: "", engaged } });
  const { stances, pairs } = backToRound(
    {
      stances: [declaring("a", 2, "e"), declaring("b", 2, "e"), declaring("c", 1, "e")],
      pairs: [pair("a", "e"), pair("b", "e", { touching: true }), pair("c", "e")],
    },
    1,
  );
  expect(stances.map(({ declared }) => declared?.round)).toEqual([undefined, undefined, 1]);
  expect(pairs.map(({ closer, receiver }) => pairKey(closer, receiver))).toEqual(["b e", "c e"]);
});
