import { attempt, t } from "../../platform/words.ts";

export const newCharacter = async () => (await import("./creation.ts")).Creation.open();

export const importStatBlocks = async (text?: string) =>
  (await import("../importer/importer.ts")).Importer.open(text);

/** At `init`: the two ways to a new actor, in the Actors directory. */
export function offerNewActors(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, html: HTMLElement) => {
    if (html.querySelector(".rp-new-actor")) return;
    const offer = (title: string, open: () => unknown) => {
      const button = html.ownerDocument.createElement("button");
      Object.assign(button, { type: "button", className: "rp-new-actor", textContent: t(title) });
      button.addEventListener("click", () => void attempt(open));
      // Foundry may leave the row of buttons out for a user who cannot create actors.
      (html.querySelector(".header-actions") ?? html.querySelector(".directory-header"))?.append(button);
    };
    offer("RP.Creation.title", newCharacter);
    if (game.user.isGM) offer("RP.Importer.title", importStatBlocks);
  });
}
