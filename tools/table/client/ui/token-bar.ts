import { button, h } from "../applications/dom.ts";
import { notifications } from "../applications/notifications.ts";
import { wording } from "../applications/wording.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Combat } from "../documents/combat.ts";
import { canvas, type Token } from "./canvas.ts";
import { coalesced, onChange, refill } from "./redraw.ts";
import { createCombat, enlist } from "./tracker.ts";

function combatantsOf(tokens: Token[], combat: Combat | null) {
  const ids = new Set<string | null>(tokens.map(({ id }) => id));
  return [...(combat?.combatants ?? [])].filter(({ tokenId }) => ids.has(tokenId));
}

async function toggleCombat(tokens: Token[], joining: boolean) {
  const combat = game.combat ?? (game.user.isGM ? await createCombat() : null);
  if (!combat) return notifications.warn("There is no combat to join. A GM must create one.");
  const present = combatantsOf(tokens, combat);
  if (!joining)
    return combat.deleteEmbeddedDocuments(
      "Combatant",
      present.map(({ id }) => id),
    );
  const enlisted = new Set(present.map(({ tokenId }) => tokenId));
  return enlist(
    combat,
    tokens.filter(({ id }) => !enlisted.has(id)).map((token) => token.document),
  );
}

function toggle(label: string, on: boolean, set: (on: boolean) => unknown) {
  return button(label, () => set(!on), { "aria-pressed": String(on) });
}

function statusToggles(tokens: Token[]) {
  const actors = [...new Set(tokens.flatMap(({ actor }) => actor ?? []))];
  return [...CONFIG.statusEffects].map(({ id, name }) =>
    toggle(
      wording(name),
      actors.every(({ statuses }) => statuses.has(id)),
      async (active) => {
        const overlay = id === CONFIG.specialStatusEffects.DEFEATED;
        for (const actor of actors) await actor.toggleStatusEffect(id, { active, overlay });
      },
    ),
  );
}

/** The actions for the selected tokens. */
export function renderTokenBar() {
  const bar = h("div", { id: "token-bar", role: "group", "aria-label": "Selected tokens", hidden: true });
  const draw = coalesced(() => {
    const tokens = canvas.tokens.controlled;
    bar.hidden = tokens.length === 0;
    if (bar.hidden) return bar.replaceChildren();
    const hide = (hidden: boolean) =>
      canvas.scene?.updateEmbeddedDocuments(
        "Token",
        tokens.map(({ id }) => ({ _id: id, hidden })),
      );
    const fighting = combatantsOf(tokens, game.combat).length >= tokens.length;
    const open = bar.querySelector("details")?.open;
    refill(
      bar,
      h("strong", {}, tokens.length === 1 ? tokens[0]?.name : `${tokens.length} tokens`),
      toggle("In combat", fighting, (joining) => toggleCombat(tokens, joining)),
      game.user.isGM &&
        toggle(
          "Hidden",
          tokens.every((token) => token.document.hidden),
          hide,
        ),
      h("details", { open }, h("summary", {}, "Statuses"), h("div", {}, ...statusToggles(tokens))),
    );
  });
  Hooks.on("controlToken", draw);
  onChange(["Token", "Combat", "Combatant", "ActiveEffect"], draw);
  return bar;
}
