import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openFight } from "../support/fight.js";
import { activateQuench, runBatch } from "../support/quench.js";

const FIGHTERS = [
  { name: "Aldric", kit: "sword/mail/30", owner: "player", at: [1, 1] },
  { name: "Orc", kit: "spear/leather/30", at: [2, 1] },
];

describe.each([
  [13, {}],
  [14, { ruleset: "chainmail", confirmDamage: true }],
])("the self-test on v%i", (generation, settings) => {
  let fight;
  /** The referee's count of outcomes only ever rises. */
  const world = () => {
    const { settings: stored, ...rest } = structuredClone(fight.table.world());
    return { ...rest, settings: stored.filter(({ key }) => !key.endsWith(".applied")) };
  };

  beforeAll(async () => {
    fight = await openFight({ generation });
    await fight.stage(FIGHTERS, { settings });
    await fight.attack(fight.player, "Aldric", "Orc");
    await fight.settle();
    await Promise.all(fight.clients().map(activateQuench));
    await fight.gm.seedDice(generation);
  });
  afterAll(() => fight.close());

  test("passes in the middle of a fight, and leaves the world as it was", async () => {
    const before = world();
    const { passed, skipped, failed } = await runBatch(fight.gm);
    expect({ skipped, failed }).toEqual({ skipped: [], failed: [] });
    expect(passed).toContain("undo takes the whole duel back");
    expect(world()).toEqual(before);
    expect(await fight.gm.page.evaluate(() => game.combat.id)).toBe(before.combats[0]._id);
  });

  test("cleans up after a failure, and refuses a player", async () => {
    const before = world();
    await fight.gm.page.evaluate(() => void Hooks.on("preCreateCombat", () => false));
    const only = "the first blow";
    expect((await runBatch(fight.gm, { only })).failed).toEqual([
      "before A duel: Foundry did not create the Combat.",
    ]);
    expect((await runBatch(fight.player, { only })).failed).toEqual([expect.stringContaining("Only a GM")]);
    expect(world()).toEqual(before);
  });
});
