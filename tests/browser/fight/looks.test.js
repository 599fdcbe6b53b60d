import { expect, test } from "vitest";
import { api, openFight } from "../../support/fight.js";
import { controlsOf, hero, orc } from "./support.js";

const NAME = "Sir <b>Aldric</b> Fitzwilliam-Montmorency of the Seven Weeping Towers";
const TEN = "sword+dagger+magic-mace+spear+flail+two-handed-sword+longbow+hand-axe+pike+javelin+arrows";

test("sheet, board and cards bear long names and ten weapons, narrow, in light and dark", async () => {
  const fight = await openFight({ seats: [] });
  const [gm, player] = await Promise.all([
    fight.join("gm", { theme: "dark" }),
    fight.join("player", { theme: "light" }),
  ]);
  const foes = [orc({ name: "Grishnakh".repeat(6), hp: 1 }), orc({ at: [7, 6], statuses: ["mounted"] })];
  await fight.stage([hero({ name: NAME, kit: `${TEN}/mail/20` }), ...foes], {
    settings: { confirmDamage: true },
  });
  await gm.fixDice([1, 1, 1, 1, 6, 6, 3, 1, 1]);
  await api(gm, "resolveRound");
  await controlsOf(fight, gm, NAME);

  for (const client of [gm, player]) {
    const { page } = client;
    await (await client.openSheet(NAME)).locator(".rp-weapon").nth(9).waitFor();
    const spills = await page.evaluate(() => {
      for (const app of foundry.applications.instances.values())
        if (app.options.window.frame)
          app.setPosition(app.document ? { left: 500, width: 380 } : { width: 340 });
      const boxes = document.querySelectorAll(".rp-board-body, .rp-arms, .rp-card, .rp-choices > button");
      return [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className);
    });
    expect(spills).toEqual([]);
    const name = page.locator(".rp-sheet .rp-weapon-name").first();
    expect(await name.evaluate((word) => word.getClientRects().length), "lines for Sword").toBe(1);
    expect(await page.locator(".rp-card .rp-target").first().textContent()).toBe(NAME);
  }
  await fight.close();
});
