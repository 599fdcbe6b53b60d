import { isItem } from "../documents/types.ts";
import { documentAt } from "../documents/uuid.ts";

/** A weapon dropped on the hotbar becomes a macro that attacks with it. */
export function watchHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const { uuid = "" } = data as { uuid?: string };
    const item = documentAt(uuid);
    if (!isItem(item, "weapon") || !item.parent) return true;
    void assignMacro(item, Number(slot));
    // Only an answer given at once stops Foundry from making a macro of its own.
    return false;
  });
}

async function assignMacro({ uuid, name, img }: Item.OfType<"weapon">, slot: number): Promise<void> {
  const command = `await game.system.api.useWeapon(${JSON.stringify(uuid)});`;
  const known = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = known ?? (await getDocumentClass("Macro").create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
