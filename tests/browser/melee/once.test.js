import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { api, boardOf, cardsOf, openFight } from "../../support/fight.js";
import { DUEL, expectAccounted, kindsOf, move, roundOf, stateOf, strikersOf, sure } from "./support.js";

const BEN = sure("Ben", "mace/mail/60", { owner: "player2" });

describe("damage lands once", () => {
  let fight, gm, player, player2;
  beforeAll(async () => {
    fight = await openFight({
      generation: 13,
      seats: ["gm", "player", "player2"],
      viewport: { width: 900, height: 440 },
    });
    ({ gm, player, player2 } = fight);
  });
  afterAll(() => fight.close());

  const weapon = (client, name) => fight.controls(client, name).locator(".rp-strike");
  const resolve = () => api(gm, "resolveRound");

  /** What a client would send if its own checks were out of date. Resolves to the code of the refusal. */
  const send = ({ page }, kind, request) =>
    page.evaluate(
      ([kind, request]) => {
        const [id, channel] = [foundry.utils.randomID(), "system.reach-and-parry"];
        const { promise, resolve } = Promise.withResolvers();
        game.socket.on(
          channel,
          ({ name, body }) => name === "answer" && body.id === id && resolve(body.refusal?.code),
        );
        const moment = { combat: game.combat?.id, round: game.combat?.round };
        game.socket.emit(channel, {
          name: "ask",
          body: { id, kind, mode: "public", request: { ...moment, ...request } },
        });
        return promise;
      },
      [kind, request],
    );
  const strike = (name, target) => ({
    fighter: fight.uuids[name],
    call: { action: "strike", weapon: "", target: fight.uuids[target] },
    tokens: [],
  });

  test("through a double click, and through two requests for one blow or one round", async () => {
    await fight.stage(DUEL);
    await api(gm, "engage");
    await weapon(player, "Ann").dblclick();
    await cardsOf(gm).waitFor();
    await boardOf(gm).getByRole("button", { name: "Resolve round" }).dblclick();
    await expectAccounted(fight, DUEL);
    expect([kindsOf(fight), roundOf(fight)]).toEqual([["exchange", "round"], 2]);
    expect([...(await player.notices()), ...(await gm.notices())]).toEqual([]);

    const twice = ({ page }, command, ...args) =>
      page.evaluate(
        ([command, args]) => Promise.all([0, 1].map(() => game.system.api[command](...args))),
        [command, args],
      );
    expect(await twice(player, "attack", fight.uuids.Ann)).toEqual([true, false]);
    expect(await twice(gm, "resolveRound")).toEqual([true, false]);
    await expectAccounted(fight, DUEL);
    expect([strikersOf(fight), roundOf(fight)]).toEqual([["Orc", "Ann", "Orc", "Ann"], 3]);
  });

  test("when two players strike one foe at once", async () => {
    const fighters = [...DUEL, BEN];
    await fight.stage(fighters);
    await Promise.all([fight.attack(player, "Ann", "Orc"), fight.attack(player2, "Ben", "Orc")]);
    await expectAccounted(fight, fighters);
    expect(strikersOf(fight).toSorted()).toEqual(["Ann", "Ben", "Orc"]);
  });

  test("though the board is redrawn while the button is held down", async () => {
    await fight.stage(DUEL);
    await api(gm, "engage");
    await player.page.locator(".rp-awaited .rp-strike").hover();
    await player.page.mouse.down();
    await api(gm, "damage", 1, [fight.uuids.Ann]);
    await cardsOf(player).waitFor();
    await player.page.waitForTimeout(100);
    await player.page.mouse.up();
    await expect.poll(() => strikersOf(fight)).toEqual(["Orc", "Ann"]);
    await expectAccounted(fight, DUEL);
  });

  test("between two players, neither of whom spends the other's round", async () => {
    const fighters = [DUEL[0], BEN];
    await fight.stage(fighters);
    await fight.attack(player, "Ann", "Ben");
    await fight.controls(player2, "Ben").and(player2.page.locator(".rp-awaited")).waitFor();
    expect(kindsOf(fight)).toEqual([]);
    await weapon(player2, "Ben").click();
    await cardsOf(player).waitFor();
    await expectAccounted(fight, fighters);
    expect(strikersOf(fight)).toEqual(["Ann", "Ben"]);
  });

  test("after the chat log is cleared, in mid-round or as a card arrives", async () => {
    await fight.stage(DUEL);
    await gm.page.evaluate(() => Hooks.once("createChatMessage", (message) => void message.delete()));
    await gm.fixDice([3, 3, 2, 3, 3, 5]);
    expect(await fight.attack(player, "Ann", "Orc")).toBe(true);
    await fight.settle();
    expect([kindsOf(fight), await fight.hp()]).toEqual([[], { Ann: 55, Orc: 58 }]);
    expect(await fight.attack(player, "Ann", "Orc")).toBe(false);
    expect(await api(gm, "undo")).toBe(false);
    await resolve();
    await gm.fixDice([3, 3, 1, 3, 3, 1]);
    await fight.attack(player, "Ann");
    expect(await fight.hp(player)).toEqual({ Ann: 54, Orc: 57 });
  });

  test("while the GM views another scene", async () => {
    await fight.stage(DUEL);
    await gm.page.evaluate(async () => {
      await (await getDocumentClass("Scene").create({ name: "Inn" })).view();
    });
    await move(fight, player, "Ann", [2, 1]);
    await fight.settle();
    expect((await stateOf(fight)).pairs).toMatchObject([{ closer: fight.uuids.Ann, touching: true }]);
    await fight.attack(player, "Ann");
    await resolve();
    await expectAccounted(fight, DUEL);
    expect([strikersOf(fight), roundOf(fight)]).toEqual([["Ann", "Orc"], 2]);
  });

  test("when a token is deleted in mid-round", async () => {
    const fighters = [...DUEL, BEN, sure("Imp", "mace/mail/60")];
    await fight.stage(fighters);
    await fight.attack(gm, "Imp", "Ann");
    await fight.attack(gm, "Orc", "Ann");
    await fight.attack(player2, "Ben", "Imp");
    await gm.page.evaluate(async () => {
      await canvas.scene.tokens.getName("Imp").delete();
    });
    await fight.settle();
    expect(await send(player, "declare", strike("Ann", "Imp"))).toBe("targetGone");
    expect(await fight.attack(player, "Ann")).toBe(true);
    expect(await resolve()).toBe(true);
    await expectAccounted(fight, fighters.slice(0, 3));
    expect(strikersOf(fight)).toEqual(["Orc", "Ann"]);
    expect(await api(gm, "undoRound")).toBe(true);
    expect(await fight.hp()).toEqual({ Ann: 60, Orc: 60, Ben: 60 });
  });

  test("and not at all for another's fighter, the GM's commands or a past round", async () => {
    await fight.stage([...DUEL, BEN], { round: 2 });
    const before = fight.table.writes.length;
    const [Ann, Orc] = [fight.uuids.Ann, fight.uuids.Orc];
    const refusals = {
      notYours: [
        ["declare", strike("Ann", "Orc")],
        ["blow", strike("Orc", "Ann")],
        ["pair", { fighter: Ann, foe: Orc, ruling: "rear" }],
      ],
      gmOnly: [
        ["resolve"],
        ["engage"],
        ["undo"],
        ["undoRound"],
        ["confirm"],
        ["adjust", { fighters: [Orc], amount: -1 }],
      ],
      staleRound: [["declare", { ...strike("Ben", "Orc"), round: 1 }]],
      badRequest: [["toString"]],
    };
    for (const [code, requests] of Object.entries(refusals)) {
      for (const [kind, request] of requests) expect(await send(player2, kind, request), kind).toBe(code);
    }
    expect(fight.table.writes.slice(before)).toEqual([]);
  });

  test("by Foundry's own next-round button, and outside the combat once it is ended", async () => {
    await fight.stage(DUEL);
    await api(gm, "engage");
    const tracker = await gm.sidebar("combat");
    await tracker.getByRole("button", { name: "Next round" }).click();
    await tracker.getByText("Round 2").waitFor();
    const combat = fight.table.world().combats[0]._id;
    await tracker.getByRole("button", { name: "End combat" }).click();
    await boardOf(player).waitFor({ state: "hidden" });
    await gm.sidebar("chat");
    expect(await send(player, "declare", { ...strike("Ann", "Orc"), combat, round: 2 })).toBe("combatOver");
    await fight.attack(player, "Ann", "Orc");
    await expectAccounted(fight, DUEL);
    expect(strikersOf(fight)).toEqual(["Orc", "Ann", "Ann"]);
    await api(gm, "undo");
    await api(gm, "undo");
    expect(await fight.hp()).toEqual({ Ann: 60, Orc: 60 });
  });

  test("and the game goes on when a status cannot be set", async () => {
    const fighters = [DUEL[0], sure("Orc", "sword/mail/1")];
    await fight.stage(fighters);
    const refuse = await gm.page.evaluateHandle(() => {
      const { prototype } = CONFIG.Actor.documentClass;
      prototype.toggleStatusEffect = () => Promise.reject(new Error("No such status"));
      return prototype;
    });
    expect(await fight.attack(player, "Ann", "Orc")).toBe(false);
    expect(await player.notices()).toEqual([expect.stringContaining("No such status")]);
    expect(await resolve()).toBe(true);
    await refuse.evaluate((prototype) => delete prototype.toggleStatusEffect);
    await expectAccounted(fight, fighters);
    expect(gm.errors.splice(0)).toHaveLength(1);
  });

  test("when a player leaves undeclared", async () => {
    const fighters = [...DUEL, BEN];
    await fight.stage(fighters);
    await fight.attack(gm, "Orc", "Ben");
    await fight.attack(player, "Ann", "Orc");
    await player2.leave();
    expect(kindsOf(fight)).toEqual([]);
    await resolve();
    await expectAccounted(fight, fighters);
    expect(strikersOf(fight).toSorted()).toEqual(["Ann", "Ben", "Orc"]);
  });
});
