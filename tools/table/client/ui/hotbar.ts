import { getDocumentClass } from "../core/config.ts";
import { button, h } from "../applications/dom.ts";
import { acceptDrops, type DragData } from "../applications/drag.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { fromUuid } from "../core/uuid.ts";
import type { Macro } from "../documents/small.ts";
import { coalesced, onChange, refill } from "./redraw.ts";
import { importDocument } from "./scene.ts";

export const hotbar = {
  locked: false,
  element: h("div", { id: "hotbar", role: "group", "aria-label": "Hotbar" }),
};

const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot] ?? "");

export const runSlot = (slot: number) => macroIn(slot)?.execute();

async function drop(data: DragData, slot: number) {
  if (Hooks.call("hotbarDrop", hotbar, data, slot) === false || !data.uuid) return;
  const dropped = await fromUuid(data.uuid);
  if (!dropped) return;
  const command = `(await fromUuid(${JSON.stringify(data.uuid)}))?.sheet.render({ force: true });`;
  let macro: typeof dropped | undefined = dropped;
  // Anything but a macro becomes one that opens its sheet, unless the hook refused in time.
  if (data.type !== "Macro") {
    macro = await getDocumentClass("Macro").create({
      name: `Display ${dropped.name}`,
      type: "script",
      command,
    });
  } else if (dropped.pack) macro = await importDocument(dropped);
  if (macro) await game.user.assignHotbarMacro(macro as Macro, slot);
}

function drawSlot(slot: number) {
  const macro = macroIn(slot);
  const element = button(String(slot % 10), () => runSlot(slot), {
    "data-slot": slot,
    "data-tooltip-text": macro?.name,
    "aria-label": `${slot % 10}: ${macro?.name ?? "empty"}`,
  });
  if (macro?.img) element.append(h("img", { src: macro.img, alt: "", draggable: "false" }));
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (macro) void game.user.assignHotbarMacro(null, slot);
  });
  acceptDrops(element, (data) => drop(data, slot));
  return element;
}

export function renderHotbar() {
  const draw = () => refill(hotbar.element, ...Array.from({ length: 10 }, (_, index) => drawSlot(index + 1)));
  onChange(["User", "Macro"], coalesced(draw));
  draw();
  return hotbar.element;
}
