import { getDocumentClass } from "../core/config.ts";
import { button, h } from "../applications/dom.ts";
import { acceptDrops, type DragData } from "../applications/drag.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { fromUuid } from "../core/uuid.ts";
import type { Document } from "../documents/document.ts";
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
  const macro = await macroFor(dropped);
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Anything but a macro becomes one that opens its sheet. */
async function macroFor(dropped: Document) {
  if (dropped.documentName === "Macro") return dropped.pack ? importDocument(dropped) : dropped;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
  const data = { name: `Display ${dropped.name}`, type: "script", command };
  return (await getDocumentClass("Macro").createDocuments([data]))[0];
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
