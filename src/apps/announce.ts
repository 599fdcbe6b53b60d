import { isCard } from "../documents/types.ts";
import { ID } from "../platform/system.ts";
import { titleOf, toldParts } from "./cards/card.ts";

let region: HTMLElement | undefined;

/** Says something to a screen reader. */
export function announce(text: string): void {
  if (region) region.textContent = text;
}

export function announceCards(): void {
  const holder = document.createElement("div");
  holder.className = ID;
  region = holder.appendChild(document.createElement("p"));
  region.className = "rp-unseen rp-announcer";
  region.setAttribute("role", "status");
  document.body.append(holder);

  Hooks.on("createChatMessage", (message) => {
    if (!isCard(message) || !message.visible || !message.isContentVisible) return;
    announce(
      [
        titleOf(message),
        ...toldParts(message).told.map(({ summary }) => summary.result.replace(/\.$/, "")),
      ].join(". "),
    );
  });
}
