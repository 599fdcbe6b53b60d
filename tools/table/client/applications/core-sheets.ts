import { game } from "../core/game.ts";
import type { Document } from "../documents/document.ts";
import type { Adventure, JournalEntry, Macro } from "../documents/small.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { button, h, parseHtml } from "./dom.ts";
import { notifications } from "./notifications.ts";
import { enrichHTML } from "./text-editor.ts";

/** The read-only sheets of the documents that a system does not draw itself. */
class Viewer<Shown extends Document> extends DocumentSheetV2<Shown> {
  static override DEFAULT_OPTIONS: object = { window: { resizable: true }, position: { width: 560 } };

  override get title() {
    return this.document.name;
  }

  override _replaceHTML(nodes: Node[], content: HTMLElement) {
    content.replaceChildren(h("div", { class: "viewer", tabindex: 0 }, ...nodes));
  }

  override _toggleDisabled() {}

  async prose(html: string | undefined) {
    return parseHtml(await enrichHTML(html, { secrets: this.document.isOwner }));
  }
}

class JournalEntrySheet extends Viewer<JournalEntry> {
  static override DEFAULT_OPTIONS: object = { position: { width: 760, height: 680 } };

  override _renderHTML() {
    const pages = [...this.document.pages].toSorted((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async ({ id, name, title, text }) => {
        const content = h("section", { class: "journal-page-content" }, await this.prose(text?.content));
        const heading = title?.show !== false && h("h2", {}, name);
        return h("article", { class: "journal-entry-page", "data-page-id": id }, heading, content);
      }),
    );
  }
}

class AdventureImporter extends Viewer<Adventure> {
  override async _renderHTML() {
    const start = async () => {
      await this.document.import({ dialog: false });
      notifications.info("The adventure is imported.");
      await this.close();
    };
    const action = button("Import Adventure", start, { disabled: !game.user.isGM });
    return [await this.prose(String(this.document._source.description)), action];
  }
}

class MacroSheet extends Viewer<Macro> {
  override async _renderHTML() {
    return [h("pre", {}, this.document.command), button("Run", () => this.document.execute())];
  }
}

export const CORE_SHEETS: Record<string, new (options: object) => DocumentSheetV2> = {
  JournalEntry: JournalEntrySheet,
  Adventure: AdventureImporter,
  Macro: MacroSheet,
};
