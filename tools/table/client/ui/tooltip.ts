import DOMPurify from "dompurify";
import { closest, h } from "../applications/dom.ts";
import { wording } from "../applications/wording.ts";

const DELAY_MS = 400;
const element = h("div", { id: "tooltip", role: "tooltip", popover: "manual", class: "themed theme-dark" });
let timer: number | undefined;

function activate(target: HTMLElement, given: { text?: string; html?: string } = {}) {
  if (!target.isConnected) return;
  const { tooltip, tooltipText, tooltipHtml, tooltipClass = "" } = target.dataset;
  const text = given.text ?? (given.html ? undefined : tooltipText);
  const html = given.html ?? tooltipHtml ?? (tooltip && wording(tooltip));
  if (html && !text) element.innerHTML = DOMPurify.sanitize(html);
  else element.textContent = text ?? target.ariaLabel;
  if (!element.hasChildNodes()) return;
  element.className = `themed theme-dark ${tooltipClass}`;
  element.togglePopover(true);
  const { left, top, bottom, width } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = element;
  const fitsBelow = bottom + offsetHeight + 6 < innerHeight;
  element.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  element.style.top = `${fitsBelow ? bottom + 6 : top - offsetHeight - 6}px`;
}

function deactivate() {
  clearTimeout(timer);
  if (element.isConnected) element.togglePopover(false);
}

export const tooltip = { activate, deactivate };

/** Tooltips answer to the pointer only, so a system cannot count on them for the keyboard. */
export function renderTooltip() {
  document.addEventListener("pointerdown", deactivate);
  document.addEventListener("pointerover", (event) => {
    deactivate();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) timer = window.setTimeout(() => activate(target), DELAY_MS);
  });
  return element;
}
