import { afterAll, beforeAll, expect, test } from "vitest";
import { readStatBlocks } from "../../src/formats/stat-block/index.ts";
import { publishedClass } from "../../src/rules/armor.ts";
import { sum } from "../../src/rules/dice.ts";
import { attacksOf } from "../../src/rules/fighter.ts";
import { guardOf } from "../../src/rules/guard.ts";
import { SAMPLES } from "../formats/stat-block-samples.js";
import { documentsOf, fighterFrom, RULES } from "../packs/support.js";
import { api, boardOf, cardsOf, openFight } from "../support/fight.js";
import { button, sheetOf, textOf } from "./sheet-support.js";

let fight, gm, player;

beforeAll(async () => {
  fight = await openFight();
  ({ gm, player } = fight);
});
afterAll(() => fight.close());

const HERO = { name: "Hero", kit: "sword/mail/9", owner: "player" };
const orcs = (more) =>
  [1, 2, 3].map((number) => ({ name: `Orc ${number}`, kit: "spear/leather/4", ...more }));
const fell = (...names) =>
  api(
    gm,
    "damage",
    9,
    names.map((name) => fight.uuids[name]),
  );
const lastNotice = async (client) => (await client.notices()).at(-1);
const logOf = (client) => textOf(client.page.locator("#chat"))();
const closeWindows = () =>
  gm.page.evaluate(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.options.window.frame) await app.close();
  });

/** Imports a text, and gives the actors that it made. */
async function imported(text) {
  const before = fight.table.world().actors.length;
  await gm.page.evaluate(async (text) => {
    await game.system.api.importStatBlocks(text);
    document.querySelector("#rp-importer-create").click();
    while (document.querySelector("#rp-importer")) await new Promise((resolve) => setTimeout(resolve));
  }, text);
  return fight.table.world().actors.slice(before);
}

test("morale is offered once, to the GM alone, and undo restores the offer", async () => {
  await fight.stage([HERO, ...orcs()]);
  expect(await api(gm, "checkMorale")).toBe(false);
  await fell("Orc 1");
  await api(gm, "resolveRound");
  const [onCard, onBoard] = [cardsOf(gm), boardOf(gm)].map((place) => button(place, "Check morale"));
  await onCard.waitFor();
  await fight.settle();
  expect(await button(player.page, "Check morale").count()).toBe(0);
  expect(await api(player, "checkMorale")).toBe(false);

  await gm.fixDice([4, 4]);
  await onBoard.click();
  await expect.poll(() => logOf(player)).toContain("Foes roll 4 + 4 = 8, and fight on.");
  await expect
    .poll(() => logOf(gm))
    .toContain("1 of 3 are down. They hold on 8 or more, by their armor: Light foot.");
  expect(await logOf(player)).not.toContain("They hold on");
  await expect.poll(() => button(gm.page, "Check morale").count()).toBe(0);
  expect(await api(gm, "checkMorale")).toBe(false);

  await api(gm, "undo");
  await Promise.all([onCard.waitFor(), onBoard.waitFor()]);
  await gm.setRollMode("gm");
  await gm.fixDice([1, 2]);
  await api(gm, "checkMorale");
  await fight.settle();
  await expect.poll(() => logOf(gm)).toContain("and break");
  expect(await logOf(player)).not.toContain("and break");
});

test("a hidden side's morale and initiative are not told to players", async () => {
  await fight.stage([HERO, ...orcs({ hidden: true })]);
  await fell("Orc 1");
  await api(gm, "checkMorale");
  await gm.fixDice([1, 6]);
  await player.page.evaluate(() => game.combat.rollInitiative([game.combat.turns[0].id]).then(() => {}));
  await expect.poll(() => logOf(player)).toContain("Friends roll 1.");
  expect(await logOf(player)).not.toMatch(/Foes|Morale/);
  expect(fight.table.world().combats[0].combatants.map(({ initiative }) => initiative)).toEqual([1, 6, 6, 6]);

  await player.page.evaluate(() => game.combat.rollInitiative([]).then(() => {}));
  expect(await lastNotice(player)).toContain("The sides have rolled for this round");
});

test("experience needs a victory or an amount, and is given once", async () => {
  await fight.stage([HERO, ...orcs()]);
  expect(await api(gm, "awardExperience")).toBe(false);
  await fell("Orc 1", "Orc 2", "Orc 3");
  expect(await api(player, "awardExperience")).toBe(false);
  for (const amount of [-5, 1.5, "lots"]) expect(await api(gm, "awardExperience", amount)).toBe(false);
  const twice = await Promise.all([api(gm, "awardExperience"), api(gm, "awardExperience")]);
  expect(twice).toEqual([true, false]);
  expect(fight.table.world().actors[0].system.xp).toBe(300);
});

test("a player makes a character through the referee", async () => {
  await fight.stage([HERO], { combat: false });
  const directory = await player.sidebar("actors");
  expect(await button(directory, "Import stat blocks").count()).toBe(0);
  await button(directory, "New character").click();
  const window = player.page.locator("#rp-creation");
  await window.getByLabel("Ancestry").selectOption("dwarf");
  await window.locator('[data-action="roll"]').click();
  await window.locator('[data-class="cleric"]').click();
  await window.locator('[data-kit="thresher"]').dblclick();
  await expect.poll(() => player.page.locator("input.rp-name").inputValue()).toBe("Thresher");
  expect(fight.table.world().actors.slice(1)).toMatchObject([
    {
      system: { class: "cleric", ancestry: "dwarf" },
      ownership: { [player.id]: 3 },
      prototypeToken: { actorLink: true },
    },
  ]);
});

test("every sample stat block becomes an actor that fights as it is written", async () => {
  await fight.stage([HERO], { combat: false });
  for (const [title, text] of SAMPLES) {
    const [blocks, actors] = [readStatBlocks(text), await imported(text)];
    expect(actors, title).toHaveLength(blocks.length);
    for (const [index, block] of blocks.entries()) {
      const { name, system, items, flags } = actors[index];
      const fighter = fighterFrom(actors[index]);
      const { column, armorClass, magic } = guardOf(RULES, fighter);
      expect(name, title).toBe(block.name || "Monster");
      expect((fighter.hide ? armorClass : publishedClass(column)) - magic, title).toBe(block.armorClass);
      expect(system, title).toMatchObject({
        hitDice: block.hitDice ?? { dice: 2, plus: 0 },
        move: block.move ?? 12,
        fly: block.fly ?? 0,
        hurtBy: block.hurtBy.replace("any", "anything"),
        ...(block.morale?.scale === "2d6" && { morale: block.morale.score }),
      });
      if (block.hitPoints.length > 0)
        expect(flags["reach-and-parry"].hitPoints ?? [system.hp.max], title).toEqual(block.hitPoints);
      const notes = await gm.page.evaluate(
        (html) => new DOMParser().parseFromString(html, "text/html").body.textContent,
        system.notes,
      );
      for (const piece of block.unread) expect(notes, title).toContain(piece);

      const weapons = items.filter(({ type }) => type === "weapon");
      for (const [place, attack] of block.attacks.entries()) {
        const { damage, magic, silver, weapon, missile, option } = attack;
        expect(weapons[place].system, title).toMatchObject({
          damage,
          magic,
          silver,
          melee: !missile,
          ...(weapon && { kind: weapon }),
        });
        if (missile) continue;
        const together = block.attacks.filter((other) => other.option === option && !other.missile);
        expect(attacksOf({ ...fighter, wielding: weapons[place]._id }), title).toHaveLength(
          sum(together.map(({ count }) => count)),
        );
      }
    }
  }
});

test("armor is worn only where it gives the stated class with the weapon in hand", async () => {
  const actors = await imported(`Guard: AC 4, HD 1, #AT 1 sword
Pikeman: AC 4 (chain mail & shield), HD 1, #AT 1 pike
Wolf: AC 7, HD 2, #AT 1 bite
Imp: AC 1, hp 1, HD 1 hp, #AT 1 dagger`);
  expect(actors.map(({ type, items }) => [type, ...items.map(({ name }) => name)])).toEqual([
    ["npc", "Sword", "Mail", "Shield"],
    ["creature", "Pike", "Mail", "Shield"],
    ["creature", "Bite"],
    ["creature", "Dagger"],
  ]);
});

test("tokens placed together take the listed hit points in turn, and the rest roll", async () => {
  const [{ _id }] = await imported("Orcs (3): AC 6, HD 1, hp 15, 14");
  await gm.fixDice([2]);
  const points = await gm.page.evaluate(async (id) => {
    const token = (await game.actors.get(id).getTokenDocument()).toObject();
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", [token, token, token]);
    return tokens.map(({ actor }) => actor.system.hp.value);
  }, _id);
  expect(points).toEqual([15, 14, 2]);
});

test("markup and inline rolls in a block stay text on its sheet, card and macro", async () => {
  const [name, aside] = [`<b>Grüb</b> "the [[/r 1d20]]"`, `It says <i>[[2d6]]</i> @UUID[Actor.x]{hi}.`];
  const [{ _id, items }] = await imported(`${name}: AC 6, HD 1, #AT 1 spear. ${aside}`);
  const sheet = await sheetOf(gm, `Actor.${_id}`);
  expect(await sheet.locator("input.rp-name").inputValue()).toBe(name);
  await sheet.locator('nav [data-tab="notes"]').click();
  await expect.poll(textOf(sheet)).toContain(aside);
  await gm.page.evaluate(
    async ([uuid, name]) => {
      await fromUuidSync(uuid).update({ name });
      Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
    },
    [`Actor.${_id}.Item.${items[0]._id}`, name],
  );
  await button(gm.page, `1: ${name}`).press("Enter");
  await expect.poll(textOf(cardsOf(gm).last())).toContain(`${name}, ${name}`);
  await closeWindows();
});

test("every fighter in the packs lands a blow", async () => {
  const packed = ["fighters", "bestiary"].flatMap((pack) =>
    documentsOf(pack).map(({ name }) => `${pack}/${name}`),
  );
  const cast = packed.map((pack) => ({ name: pack, pack, tokenless: true, linked: true }));
  await fight.stage([{ name: "Post", kit: "club/none/90000", tokenless: true, linked: true }, ...cast], {
    combat: false,
  });
  await player.leave();
  const harmless = await gm.page.evaluate(async ({ Post, ...others }) => {
    const names = [];
    for (const [name, uuid] of Object.entries(others)) {
      const before = fromUuidSync(Post).system.hp.value;
      practiceTable.fixDice([6, 6]);
      await game.system.api.attack(uuid, { target: Post });
      if (fromUuidSync(Post).system.hp.value === before) names.push(name);
    }
    return names;
  }, fight.uuids);
  expect(Object.keys(fight.uuids).length).toBeGreaterThan(50);
  expect(harmless).toEqual([]);
});

test("each macro in the pack does its job", async () => {
  await fight.stage([{ ...HERO, kit: "sword/mail/90" }, ...orcs()]);
  await closeWindows();
  const run = (key) =>
    gm.page.evaluate(async (key) => {
      const macros = await game.packs.get("reach-and-parry.macros").getDocuments();
      await macros.find(({ flags }) => flags["reach-and-parry"].key === key).execute();
    }, key);
  const lastKind = () => fight.table.world().messages.at(-1).system.kind;
  const windows = {
    openBoard: "#reach-and-parry-board",
    newCharacter: "#rp-creation",
    importStatBlocks: "#rp-importer",
    openWorkshop: ".rp-workshop",
    openDuelCalculator: "#rp-calculator",
  };
  for (const [key, window] of Object.entries(windows)) {
    await run(key);
    await gm.page.locator(window).waitFor();
  }
  await run("engage");
  expect(fight.table.world().combats[0].flags["reach-and-parry"].melee.pairs).toHaveLength(2);
  const cards = { resolveRound: "round", undo: "ruling", checkMorale: "morale", awardExperience: "award" };
  for (const [key, kind] of Object.entries(cards)) {
    if (key === "checkMorale") await Promise.all([fell("Orc 1"), gm.fixDice([1, 1])]);
    await run(key);
    expect(lastKind()).toBe(kind);
  }
  expect(documentsOf("macros")).toHaveLength(Object.keys({ ...windows, ...cards }).length + 1);
});
