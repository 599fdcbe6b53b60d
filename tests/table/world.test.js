import { expect, test } from "vitest";
import { mayWrite } from "../../tools/table/server/permissions.ts";
import { World } from "../../tools/table/server/world.ts";
import { userId } from "../../tools/table/shared/users.ts";

const id = (name) => name.padEnd(16, "0");
const [gm, player] = [userId("gm"), userId("player")];

const snapshot = {
  actors: [
    { _id: id("mine"), ownership: { [player]: 3 } },
    { _id: id("foe"), ownership: { default: 2 } },
  ],
  scenes: [
    { _id: id("field"), tokens: ["mine", "foe"].map((name) => ({ _id: id(name), actorId: id(name) })) },
  ],
  combats: [
    { _id: id("fight"), combatants: ["mine", "foe"].map((name) => ({ _id: id(name), actorId: id(name) })) },
  ],
  messages: [
    { _id: id("mine"), author: player },
    { _id: id("foe"), author: gm },
  ],
};
const inFight = `Combat.${id("fight")}`;
const inToken = (name) => `Scene.${id("field")}.Token.${id(name)}`;

function allowed(user, action, documentName, name, fields, parentUuid = null) {
  const world = new World(snapshot);
  let verdict;
  const write = { action, documentName, parentUuid, data: [{ _id: id(name), ...fields }], options: {} };
  world.apply(write, (lineage, entry) => (verdict = mayWrite(world, user, action, lineage, entry)));
  return verdict;
}

test.each([
  [true, "update", "Actor", "mine", { name: "A" }],
  [false, "update", "Actor", "mine", { ownership: {} }],
  [false, "update", "Actor", "foe", { name: "A" }],
  [false, "create", "Actor", "new", { ownership: { [player]: 3 } }],
  [true, "create", "Item", "new", {}, `Actor.${id("mine")}`],
  [false, "create", "Item", "new", {}, `Actor.${id("foe")}`],
  [true, "update", "Actor", "mine", { name: "A" }, inToken("mine")],
  [false, "update", "Actor", "foe", { name: "A" }, inToken("foe")],
  [true, "update", "Combat", "fight", { round: 2, turn: 0 }],
  [false, "update", "Combat", "fight", { round: 2, flags: {} }],
  [true, "update", "Combatant", "mine", { initiative: 3 }, inFight],
  [false, "update", "Combatant", "mine", { defeated: true }, inFight],
  [false, "update", "Combatant", "foe", { initiative: 3 }, inFight],
  [true, "update", "ChatMessage", "mine", { content: "A" }],
  [false, "update", "ChatMessage", "foe", { content: "A" }],
  [false, "create", "ChatMessage", "new", { author: gm }],
  [false, "create", "Setting", "new", {}],
])("it is %s that a player may %s %s %s with %j, as a GM may", (verdict, ...write) => {
  expect([allowed(player, ...write), allowed(gm, ...write)]).toEqual([verdict, true]);
});

test("a batch with one bad entry changes nothing", () => {
  const world = new World(snapshot);
  const data = [{ _id: id("mine"), name: "A" }, { _id: id("none") }];
  const write = { action: "update", documentName: "Actor", parentUuid: null, data, options: {} };
  expect(() => world.apply(write, () => {})).toThrow("does not exist");
  expect(world.toJSON().actors).toEqual(snapshot.actors);
});
