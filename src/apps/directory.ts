import { attempt, t } from "../platform/words.ts";
import { importStatBlocks, newCharacter, openWorkshop } from "./openers.ts";

interface Offer {
  title: string;
  open: () => unknown;
}

/** At `init`: the ways to a new actor in one directory, and to the workshop in the other. */
export function offerInDirectories(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, html: HTMLElement) => {
    offerIn(html, "rp-new-actor", [
      { title: "RP.Creation.title", open: newCharacter },
      ...(game.user.isGM ? [{ title: "RP.Importer.title", open: importStatBlocks }] : []),
    ]);
  });
  Hooks.on("renderItemDirectory", (_directory: unknown, html: HTMLElement) => {
    offerIn(html, "rp-open-workshop", [{ title: "RP.Workshop.title", open: openWorkshop }]);
  });
}

/** Puts buttons at the head of a directory, once. */
function offerIn(directory: HTMLElement, className: string, offers: Offer[]): void {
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
