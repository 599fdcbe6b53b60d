import { button, h } from "../applications/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { coalesced } from "./redraw.ts";

const panels: Panel[] = [];

/** One tab of the sidebar. */
export abstract class Panel {
  readonly tabName: string;
  readonly element: HTMLElement;
  readonly link: HTMLElement;
  rendered = false;
  readonly #hook: string;

  constructor(tabName: string, label: string, className: string) {
    this.tabName = tabName;
    this.#hook = `render${className}`;
    this.element = h("section", { id: tabName, class: "sidebar-tab", "aria-label": label, hidden: true });
    this.link = button(label, () => this.activate(), { "data-tab": tabName, "aria-pressed": "false" });
    panels.push(this);
  }

  protected abstract draw(): void;

  /** Draws for the first time, and starts to follow the world. */
  async start() {
    this.redraw();
  }

  readonly render = coalesced(() => this.rendered && this.redraw());

  activate() {
    for (const panel of panels) {
      panel.element.hidden = panel !== this;
      panel.link.ariaPressed = String(panel === this);
    }
  }

  protected redraw() {
    const isFirstRender = !this.rendered;
    this.draw();
    this.rendered = true;
    Hooks.callAll(this.#hook, this, this.element, {}, { isFirstRender });
  }
}

export const sidebar = {
  panels,
  changeTab: (tabName: string) => panels.find((panel) => panel.tabName === tabName)?.activate(),
};

export function renderSidebar() {
  const links = h("nav", { "aria-label": "Sidebar tabs" }, ...panels.map(({ link }) => link));
  return h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    links,
    ...panels.map(({ element }) => element),
  );
}
