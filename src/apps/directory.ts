import { attempt, t } from "../platform/words.ts";

interface Offer {
  title: string;
  open: () => unknown;
}

/** Puts buttons at the head of a sidebar directory, once. */
export function offerIn(directory: HTMLElement, className: string, offers: Offer[]): void {
  if (directory.querySelector(`.${className}`)) return;
  // Foundry may leave the row of buttons out for a user who cannot create documents.
  const row = directory.querySelector(".header-actions") ?? directory.querySelector(".directory-header");
  for (const { title, open } of offers) {
    const button = directory.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className, textContent: t(title) });
    button.addEventListener("click", () => void attempt(open));
    row?.append(button);
  }
}
