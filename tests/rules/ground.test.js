import { expect, test } from "vitest";
import { inContact, makeContact, partSeparated, spacesBetween } from "../../src/rules/ground.ts";
import { Field } from "../../src/rules/mass/field.ts";
import { pairOff } from "../../src/rules/pair-off.ts";
import { crowd, man } from "./kit.js";

const at = (x, y, size = 1, z = 0) => ({ x, y, z, width: size, height: size });

/** Capitals are friendly, and the rest hostile. */
function field(places, closings) {
  const ground = new Map(
    Object.entries(places).map(([id, footprint]) => [
      id,
      { side: id < "a" ? "friendly" : "hostile", hidden: false, footprint },
    ]),
  );
  const melee = crowd(
    [...ground.keys()].map((id) => man(id, "sword")),
    closings,
  );
  const pairs = () => melee.pairs.map(({ closer, receiver }) => `${closer}>${receiver}`);
  function move(id, footprint) {
    ground.get(id).footprint = footprint;
    makeContact(melee, ground, id, true);
  }
  return { melee, ground, pairs, move };
}

test.for([
  ["side by side", at(1, 0), true],
  ["corner to corner", at(1, 1), true],
  ["on the next hex", at(0.87, 0.5), true],
  ["beside a giant", at(-3, -2, 3), true],
  ["a space apart", at(2, 0), false],
  ["flying overhead", at(0, 0, 1, 2), false],
])("contact, %s", ([, other, touching]) => {
  expect([inContact(at(0, 0), other), inContact(other, at(0, 0))]).toEqual([touching, touching]);
});

test("distance is from center to center", () => {
  expect(spacesBetween(at(0, 0), at(2, 3, 3))).toBe(5);
});

test("whoever moves into contact closes with foes, but not with friends, the hidden or the fallen", () => {
  const { melee, ground, pairs, move } = field({
    A: at(9, 9),
    B: at(0, 0),
    a: at(1, 0),
    b: at(2, 0),
    c: at(2, 1),
  });
  ground.get("b").hidden = true;
  melee.fighter("c").hp = 0;
  move("A", at(1, 1));
  expect(pairs()).toEqual(["A>a"]);
  move("A", at(5, 5));
  expect(pairs()).toEqual([]);
});

test("one who is found in contact is only assumed to have closed", () => {
  const { melee, ground } = field({ A: at(0, 0), a: at(1, 0) });
  makeContact(melee, ground, "A", false);
  expect(melee.pairs).toMatchObject([{ touching: true, assumed: true }]);
});

test("moving into contact outranks having declared first, until blows are traded", () => {
  const { melee, pairs, move } = field({ A: at(0, 0), a: at(5, 0), b: at(5, 5) }, ["A>a", "A>b"]);
  melee.pair("A", "b").since = 1;
  move("a", at(1, 0));
  move("b", at(0, 1));
  expect(pairs()).toEqual(["a>A", "A>b"]);
});

test("only those whose tokens met are parted by distance", () => {
  const { melee, ground, pairs } = field({ A: at(0, 0), a: at(1, 0), b: at(5, 0), c: at(7, 0) }, [
    "a>A",
    "b>A",
    "c>A",
  ]);
  for (const foe of ["a", "b"]) melee.pair("A", foe).touching = true;
  partSeparated(melee, ground);
  expect(pairs()).toEqual(["a>A", "c>A"]);
});

test("idle enemies go to the nearest foe with room, two to each, and more only when named", () => {
  const line = Object.fromEntries(Array.from("abcde", (id, index) => [id, at(index, 3)]));
  const { melee, ground, pairs } = field({ A: at(0, 0), B: at(20, 0), ...line });
  expect(pairOff(new Field(melee, ground), { closers: [], foes: [] })).toBe(4);
  expect(pairs()).toEqual(["a>A", "b>A", "c>B", "d>B"]);
  expect(pairOff(new Field(melee, ground), { closers: [], foes: [] })).toBe(0);
  expect(pairOff(new Field(melee, ground), { closers: ["e"], foes: ["B"] })).toBe(1);
  expect(melee.facing("e")).toBe("B");
});

test("without tokens, enemies spread out", () => {
  const { melee, ground, pairs } = field({ A: null, B: null, a: null, b: null, c: null });
  pairOff(new Field(melee, ground), { closers: [], foes: [] });
  expect(pairs()).toEqual(["a>A", "b>B", "c>A"]);
});
