import { ID } from "../platform/system.ts";

// Outside a form, Foundry takes Tab to cycle tokens, Space to pause and the arrows to move tokens.

let cameByKeyboard = false;

function noteFocus({ target }: FocusEvent): void {
  cameByKeyboard = (target as Element).matches(":focus-visible");
}

/** After a click, Space still pauses the game, and does not press the button again. */
function keepKey(event: KeyboardEvent): void {
  if (event.key === "Tab" || (cameByKeyboard && /^(?: |Enter|Arrow\w+)$/.test(event.key)))
    event.stopPropagation();
}

/** Keeps from Foundry the keys that work the controls in an element. Safe to repeat. */
export function keepKeys(element: HTMLElement): void {
  element.addEventListener("focusin", noteFocus);
  element.addEventListener("keydown", keepKey);
}

export function keepKeysInWindows(): void {
  Hooks.on("renderApplicationV2", (_app: unknown, element: HTMLElement) => {
    if (element.classList.contains(ID)) keepKeys(element);
  });
}
