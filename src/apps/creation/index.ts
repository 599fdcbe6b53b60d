import { offerIn } from "../directory.ts";

export const newCharacter = async () => (await import("./creation.ts")).Creation.open();

export const importStatBlocks = async (text?: string) =>
  (await import("../importer/importer.ts")).Importer.open(text);

/** At `init`: the two ways to a new actor, in the Actors directory. */
export function offerNewActors(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, html: HTMLElement) => {
    offerIn(html, "rp-new-actor", [
      { title: "RP.Creation.title", open: newCharacter },
      ...(game.user.isGM ? [{ title: "RP.Importer.title", open: importStatBlocks }] : []),
    ]);
  });
}
