import { Hooks } from "../core/hooks.ts";

/** Gives a function that draws once, soon, however often it is called before then. */
export function coalesced(draw: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      draw();
    });
  };
}

/** Listens for the creation, update and deletion of each kind of document. */
export function onChange(documentNames: string[], listener: (document: never) => unknown) {
  for (const name of documentNames) {
    for (const verb of ["create", "update", "delete"]) Hooks.on(verb + name, listener);
  }
}

/** Replaces an element's children, and keeps the keyboard on the control with the same `data-key` or label. */
export function refill(parent: HTMLElement, ...children: (Node | false | null | undefined)[]) {
  const keyOf = (element: Element) =>
    element.getAttribute("data-key") ?? element.ariaLabel ?? element.textContent;
  const { activeElement } = document;
  const focused = activeElement && parent.contains(activeElement) ? keyOf(activeElement) : null;
  parent.replaceChildren(...children.filter((child) => child instanceof Node));
  if (focused === null) return;
  const controls = [...parent.querySelectorAll<HTMLElement>("button, input, select, summary")];
  controls.find((control) => keyOf(control) === focused)?.focus();
}
