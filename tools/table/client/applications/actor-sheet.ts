import { Hooks } from "../core/hooks.ts";
import { fromUuid } from "../core/uuid.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { getDragEventData, setDragData } from "./drag.ts";
import type { Context, RenderOptions } from "./options.ts";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: object = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token ?? null;
  }

  override async _onRender(context: Context, options: RenderOptions) {
    await super._onRender(context, options);
    // Handlers are assigned, not added, because the frame and unswapped parts outlive a render.
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this.isEditable;
      row.ondragstart = (event) => this._onDragStart(event);
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this.isEditable) void this._onDrop(event);
    };
  }

  _onDragStart(event: DragEvent) {
    const item = this.actor.items.get(closest(event, ".draggable")?.dataset.itemId ?? "");
    if (item) setDragData(event, { type: "Item", uuid: item.uuid });
  }

  async _onDrop(event: DragEvent) {
    const data = getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped);
    if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Document) {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Document) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) {
      await this._onSortItem(event, item);
      return item;
    }
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }

  /** Moves an item to the place of the sibling row on which it was dropped. */
  async _onSortItem(event: DragEvent, item: Document) {
    const row = closest(event, "[data-item-id]");
    const ids = [...(row?.parentElement?.children ?? [])].flatMap(
      (each) => each.getAttribute("data-item-id") ?? [],
    );
    const place = ids.indexOf(row?.dataset.itemId ?? "");
    if (place < 0) return;
    const sorted = ids.filter((id) => id !== item.id).toSpliced(place, 0, item.id);
    const updates = sorted.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 }));
    await this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
