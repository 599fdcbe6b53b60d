import { getDocumentClass } from "../core/config.ts";
import { button, h } from "../applications/dom.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas } from "./canvas.ts";
import { Panel } from "./panel.ts";
import { onChange, refill } from "./redraw.ts";

export async function createCombat() {
  const created = await getDocumentClass("Combat").create({ scene: canvas.scene?.id ?? null, active: true });
  return (created ?? null) as Combat | null;
}

export function enlist(combat: Combat, tokens: TokenDocument[]) {
  const data = tokens.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  return combat.createEmbeddedDocuments("Combatant", data);
}

function controls(combat: Combat | null) {
  if (!game.user.isGM) return [];
  if (!combat) return [button("Create combat", createCombat)];
  const end = button("End combat", () => combat.endCombat());
  if (!combat.started) return [button("Begin combat", () => combat.startCombat()), end];
  return [
    button("Previous round", () => combat.previousRound()),
    button("Next round", () => combat.nextRound()),
    end,
  ];
}

export class CombatTracker extends Panel {
  #header = h("div");
  #list = h("ol", { class: "combat-tracker entries", tabindex: 0, "aria-label": "Combatants" });
  #footer = h("div");
  #rows = new Map<string, HTMLElement>();

  constructor() {
    super("combat", "Combat", "CombatTracker");
    this.element.append(this.#header, this.#list, this.#footer);
  }

  get viewed() {
    return game.combat;
  }

  override async start() {
    await super.start();
    onChange(["Combat", "Combatant", "Token", "ActiveEffect"], this.render);
    for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, this.render);
  }

  protected draw() {
    const combat = this.viewed;
    const state = !combat ? "No combat" : combat.started ? `Round ${combat.round}` : "Not started";
    refill(
      this.#header,
      h("div", { class: "combat-tracker-header" }, h("h2", { class: "encounter-title" }, state)),
    );
    refill(this.#footer, h("div", { class: "combat-controls" }, ...controls(combat)));
    this.#drawRows((combat?.turns ?? []).filter((combatant) => !combatant.hidden || combatant.isOwner));
  }

  /** A row is filed under all that it shows, so an unchanged one is left alone. */
  #drawRows(combatants: Combatant[]) {
    const rows = new Map<string, HTMLElement>();
    for (const { id, name, img, initiative, hidden, isDefeated } of combatants) {
      const key = JSON.stringify([id, name, img, initiative, hidden, isDefeated]);
      const classes = ["combatant", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
      const row =
        this.#rows.get(key) ??
        h(
          "li",
          { class: classes, "data-combatant-id": id },
          h("img", { src: img, alt: "" }),
          h("span", { class: "token-name" }, name),
          h("span", { class: "token-initiative" }, String(initiative ?? "")),
        );
      rows.set(key, row);
    }
    for (const [key, row] of this.#rows) if (!rows.has(key)) row.remove();
    let next = this.#list.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else this.#list.insertBefore(row, next);
    }
    this.#rows = rows;
  }
}
