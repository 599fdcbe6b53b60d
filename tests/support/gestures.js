const ROLL_MODES = {
  public: "Public roll",
  gm: "Private GM roll",
  blind: "Blind GM roll",
  self: "Self roll",
};
const TAB_IDS = { tracker: "combat", compendiums: "compendium" };

/** What a user does at the practice table, by mouse, or by keyboard where a window is in the way. */
export function gestures(page) {
  const token = (name) => page.locator(`.table-token[data-name=${JSON.stringify(name)}]`);

  /** Scrolls to a token, and tells whether the pointer can get at it. */
  const inReach = (locator) =>
    locator.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });

  /** Adds a token to the selection or the targets, or takes it out. */
  async function toggle(locator, button, key) {
    if (await inReach(locator)) return locator.click({ button, modifiers: ["Shift"] });
    // T means the token under the pointer before it means the focused one.
    await page.mouse.move(0, 0);
    return locator.press(`Shift+${key}`);
  }

  async function mark(names, marked, button, key) {
    const already = page.locator(`.table-token${marked}`);
    for (let left = await already.count(); left > 0; left--) await toggle(already.first(), button, key);
    for (const name of names) await toggle(token(name), button, key);
  }

  const select = (...names) => mark(names, '[aria-pressed="true"]', "left", "Space");
  const target = (...names) => mark(names, ".targeted", "right", "KeyT");

  async function moveToken(name, to) {
    await select(name);
    const locator = token(name);
    const from = await locator.evaluate(({ style }) =>
      Object.fromEntries(["x", "y", "width"].map((key) => [key, Number(style.getPropertyValue(`--${key}`))])),
    );
    const [dx, dy] = [to.x - Math.round(from.x), to.y - Math.round(from.y)];
    if (await inReach(locator)) {
      const box = await locator.boundingBox();
      const [x, y, cell] = [box.x + box.width / 2, box.y + box.height / 2, box.width / from.width];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx * cell, y + dy * cell, { steps: 2 });
      await page.mouse.up();
    } else {
      for (let step = 0; step < Math.abs(dx); step++)
        await locator.press(dx < 0 ? "ArrowLeft" : "ArrowRight");
      for (let step = 0; step < Math.abs(dy); step++) await locator.press(dy < 0 ? "ArrowUp" : "ArrowDown");
    }
    await locator.and(page.locator(`[style*="--x: ${to.x};"][style*="--y: ${to.y};"]`)).waitFor();
  }

  /** `tab` is chat, combat, actors, items, journal, compendium or settings. */
  async function sidebar(tab) {
    const id = TAB_IDS[tab] ?? tab;
    await page.locator(`#sidebar > nav [data-tab="${id}"]`).press("Enter");
    return page.locator(`#sidebar > #${id}`);
  }

  /** Opens a token's sheet or, if no token on the scene has the name, an actor's. */
  async function openSheet(name) {
    const [onScene] = await token(name).all();
    if (!onScene) await (await sidebar("actors")).getByRole("button", { name, exact: true }).press("Enter");
    else if (await inReach(onScene)) await onScene.dblclick();
    else await onScene.press("Enter");
    const id = await page.evaluate(
      ([name, tokenId]) => (tokenId ? canvas.tokens.get(tokenId).actor : game.actors.getName(name)).sheet.id,
      [name, await onScene?.getAttribute("data-token-id")],
    );
    const sheet = page.locator(`[id="${id}"]`);
    await sheet.waitFor();
    return sheet;
  }

  async function setRollMode(mode) {
    await (await sidebar("chat")).getByLabel("Roll mode").selectOption({ label: ROLL_MODES[mode] });
  }

  const notices = () => page.evaluate(() => [...ui.notifications.shown]);
  const drag = (from, to) => from.dragTo(to, { steps: 4 });

  return { token, select, target, moveToken, openSheet, sidebar, setRollMode, notices, drag };
}
