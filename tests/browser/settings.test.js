import { expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { button, makeActor, sheetOf, violations } from "./sheet-support.js";

async function openPage(gm) {
  await button(await gm.sidebar("settings"), "Choose rules").press("Enter");
  const page = gm.page.locator("#reach-and-parry-settings");
  await page.waitFor();
  return page;
}

test.each([13, 14])(
  "the settings page saves each change, and hides what does not apply, on v%i",
  async (generation) => {
    await using table = await closing({ generation });
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
    await gm.page.evaluate(() =>
      getDocumentClass("Scene")
        .create({ name: "<b>Moor</b>", active: true })
        .then(() => {}),
    );
    const saved = (key) =>
      expect.poll(() => player.page.evaluate((key) => game.settings.get("reach-and-parry", key), key));

    const page = await openPage(gm);
    expect(await page.getByLabel("Dwarves and halflings improve").count()).toBe(0);
    await page.getByLabel("More blows against ordinary foes").check();
    await saved("advancement").toBe("fighting-capability");
    await page.getByLabel("Anti-THAC0").check();
    await page.getByLabel("Dwarves and halflings improve").uncheck();
    await saved("demihumansImprove").toBe(false);
    expect(await page.getByLabel("A bonus to hit").count()).toBe(0);
    await saved("advancement").toBe("fighting-capability");

    await page.getByRole("group", { name: "This scene: <b>Moor</b>" }).getByLabel("Outdoors").check();
    await expect
      .poll(() => player.page.evaluate(() => game.scenes.active.getFlag("reach-and-parry", "outdoors")))
      .toBe(true);
    expect(await button(await player.sidebar("settings"), "Choose rules").count()).toBe(0);
  },
);

test.each(["light", "dark"])(
  "axe finds nothing serious on the sheets or the settings page, %s",
  async (theme) => {
    await using table = await closing();
    const gm = await table.join("gm", { theme });
    const kit = ["Sword", ["Spear", { broken: true }], ["Mail", { equipped: true }], "Arrows", "Sleep"];
    const system = { class: "cleric", xp: 9000 };
    const uuid = await makeActor(gm, { name: "Wat", system, kit, effects: [{ name: "Blessed" }] });
    const sheet = await sheetOf(gm, uuid);
    for (const tab of ["Fight", "Gear", "Spells", "Details", "Notes"]) {
      await button(sheet, tab).click();
      expect(await violations(sheet)).toEqual([]);
    }
    const spear = await gm.page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Spear").uuid, uuid);
    for (const other of [spear, await makeActor(gm, { name: "Bear", type: "creature", kit: ["Claw"] })]) {
      expect(await violations(await sheetOf(gm, other))).toEqual([]);
    }
    expect(await violations(await openPage(gm))).toEqual([]);
  },
);

async function closing(options) {
  const table = await openTable(options);
  return { ...table, [Symbol.asyncDispose]: () => table.close() };
}
