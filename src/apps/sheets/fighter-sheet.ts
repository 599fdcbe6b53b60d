import type { FighterActor } from "../../documents/types.ts";
import { ID, template } from "../../platform/system.ts";
import { attempt } from "../../platform/words.ts";
import { ARMS_ACTIONS, ARMS_HOOKS, armsView } from "../arms/index.ts";
import { redrawOn, untilReleased } from "../live.ts";
import { action } from "../window.ts";
import { editActions, SHARED_ACTIONS, intercept, proseKeeper } from "./edits.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ActorSheetV2;
type Options = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const TABS = ["fight", "gear", "spells", "more", "notes"];
const handlers = () => import("./fighter-actions.ts");

const part = (name: string, ...partials: string[]) => ({
  template: template(`sheets/${name}`),
  templates: partials.map((partial) => template(`sheets/${partial}`)),
});

/** The record sheet of a character, a non-player fighter or a creature. */
export class FighterSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [ID, "rp-sheet"],
    position: { width: 640, height: 680 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...ARMS_ACTIONS,
      ...SHARED_ACTIONS,
      ...editActions(handlers, [
        "save",
        "levelUp",
        "createItem",
        "addListed",
        "useItem",
        "mendItem",
        "deleteItem",
        "cast",
        "showSpell",
        "rest",
      ]),
      openItem: action(async (sheet: FighterSheet, button) =>
        (await handlers()).openItem(sheet.fighter, button),
      ),
    },
  };

  static override PARTS = {
    limited: part("limited"),
    header: part("header", "field", "portrait"),
    tabs: part("tabs"),
    arms: { template: template("arms/arms") },
    fight: part("fight", "field"),
    gear: part("gear", "field", "listed"),
    spells: part("spells", "listed"),
    more: part("more", "field", "effects"),
    notes: part("notes", "prose"),
  };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id })), initial: "fight", labelPrefix: "RP.Sheet.tab" },
  };

  #keepProse = proseKeeper();
  /** What is chosen in each list of things to add, by the list's id. A redraw must not clear it. */
  #chosen = new Map<string, string>();
  #stops: (() => void)[] = [];

  get fighter(): FighterActor {
    return this.document as FighterActor;
  }

  /** What a limited viewer may not know is never prepared. */
  #shows(id: string): boolean {
    return (id === "limited") === this.document.limited;
  }

  protected override _configureRenderOptions(options: Partial<Options>): void {
    super._configureRenderOptions(options);
    options.parts = (options.parts ?? []).filter((id) => this.#shows(id));
    this.#keepProse(options, "notes", `${this.isEditable} ${this.fighter.system.notes}`);
  }

  protected override async _prepareContext(...args: Parameters<Base["_prepareContext"]>) {
    this.#listen();
    // The button may be a tab, so this comes before the tabs are read.
    await untilReleased(this.element);
    return super._prepareContext(...args);
  }

  protected override async _preparePartContext(id: string, context: Context, options: Partial<Options>) {
    const shared = await super._preparePartContext(id, context, options);
    if (id === "arms") return { ...shared, arms: await armsView(this.fighter) };
    const { partView } = await import("./fighter-view.ts");
    return { ...shared, appId: this.id, ...(await partView(id, this.fighter)) };
  }

  /** It listens before it first looks, or it would miss what changes while it is opening. */
  #listen(): void {
    if (this.#stops.length > 0) return;
    this.#stops = [
      redrawOn(this, ARMS_HOOKS, { parts: ["arms"] }),
      redrawOn(this, ["reachAndParry.rulesChanged"], { parts: ["header", "fight", "more"] }),
    ];
  }

  protected override async _onRender(context: Partial<Context>, options: Partial<Options>) {
    await super._onRender(context, options);
    // Ownership can change while the sheet is open.
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      element.hidden = !this.#shows(element.dataset["applicationPart"] ?? "");
    }
    for (const list of this.element.querySelectorAll<HTMLSelectElement>(".rp-listed select")) {
      list.value = this.#chosen.get(list.id) ?? "";
    }
    // An observer's controls are disabled, but these only look.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(".rp-looks"))
      button.disabled = false;
  }

  /** Core may move only the `active` class, which a screen reader does not hear. */
  override changeTab(...args: Parameters<Base["changeTab"]>): void {
    super.changeTab(...args);
    for (const button of this.element.querySelectorAll(".rp-tabs button"))
      button.ariaPressed = String(button.classList.contains("active"));
  }

  protected override _onClose(options: Partial<Options>): void {
    super._onClose(options);
    for (const stop of this.#stops.splice(0)) stop();
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const control = args[1].target as HTMLSelectElement;
    if (control.matches(".rp-listed select")) this.#chosen.set(control.id, control.value);
    const sheet = { document: this.fighter, isEditable: this.isEditable };
    if (!intercept(sheet, args[1], handlers)) super._onChangeForm(...args);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (!this.isEditable) return null;
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    await attempt(async () => (await import("./belongings.ts")).receive(this.fighter, item));
    return null;
  }
}
