import { ApplicationV2 } from "../applications/application.ts";
import { button, h } from "../applications/dom.ts";
import { wording } from "../applications/wording.ts";
import { game } from "../core/game.ts";
import type { Compendium as Pack } from "../documents/compendium.ts";
import type { Macro } from "../documents/small.ts";
import { type Entry, entryList } from "./directory.ts";
import { Panel } from "./panel.ts";
import { refill } from "./redraw.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    window: { resizable: true },
    position: { top: 90, left: 16, width: 340, height: 520 },
  };
  #pack: Pack;

  constructor(pack: Pack) {
    super({ id: `compendium-${pack.collection.replaceAll(".", "_")}` });
    this.#pack = pack;
  }

  override get title() {
    return wording(this.#pack.metadata.label);
  }

  override async _renderHTML() {
    const pack = this.#pack;
    const type = pack.documentName;
    const importable = game.user.isGM && ["Actor", "Item", "JournalEntry"].includes(type);
    const stubs = pack.index as Iterable<object> as Iterable<Entry & { _id: string }>;
    return entryList(type, stubs, ({ _id, name }) => {
      const run = async () => ((await pack.getDocument(_id)) as Macro).execute();
      const bring = () => game.collections.get(type)?.importFromCompendium(pack, _id);
      return [
        type === "Macro" && button("Run", run, { "aria-label": `Run ${name}` }),
        importable && button("Import", bring, { "aria-label": `Import ${name}` }),
      ];
    });
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement) {
    content.replaceChildren(list);
  }
}

export class CompendiumDirectory extends Panel {
  constructor() {
    super("compendium", "Compendiums", "CompendiumDirectory");
  }

  protected draw() {
    const rows = [...game.packs]
      .filter((pack) => pack.visible)
      .map((pack) => {
        const window = new Compendium(pack);
        const open = button(window.title, () => window.render({ force: true }), { class: "entry-name" });
        return h("li", { "data-pack": pack.collection }, open, h("small", {}, pack.documentName));
      });
    refill(this.element, h("ol", { class: "entries" }, ...rows));
  }
}
