import type { UnitActor } from "../../documents/force.ts";
import { ID, template } from "../../platform/system.ts";
import { ARMS_HOOKS } from "../arms/index.ts";
import { redrawOn } from "../live.ts";
import { intercept, proseKeeper, SHARED_ACTIONS } from "../sheets/edits.ts";
import { UNIT_ACTIONS } from "./index.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ActorSheetV2;
type Options = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const part = (name: string, ...partials: string[]) => ({
  template: template(name),
  templates: partials.map((partial) => template(`sheets/${partial}`)),
});

export class UnitSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [ID, "rp-sheet", "rp-unit"],
    position: { width: 640, height: 580 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { ...UNIT_ACTIONS, choosePicture: SHARED_ACTIONS.choosePicture },
  };

  static override PARTS = {
    limited: part("sheets/limited"),
    header: part("battle/header", "field", "portrait"),
    orders: part("battle/orders"),
    morale: part("battle/morale", "field"),
    notes: part("battle/notes", "prose"),
  };

  #keepProse = proseKeeper();
  #stops: (() => void)[] = [];

  get unit(): UnitActor {
    return this.document as UnitActor;
  }

  /** What a limited viewer may not know is never prepared. */
  #shows(id: string): boolean {
    return (id === "limited") === this.document.limited;
  }

  protected override _configureRenderOptions(options: Partial<Options>): void {
    super._configureRenderOptions(options);
    options.parts = (options.parts ?? []).filter((id) => this.#shows(id));
    this.#keepProse(options, "notes", `${this.isEditable} ${this.unit.system.notes}`);
  }

  protected override async _preparePartContext(id: string, context: Context, options: Partial<Options>) {
    const shared = await super._preparePartContext(id, context, options);
    const { partView } = await import("./unit-view.ts");
    return { ...shared, appId: this.id, ...(await partView(id, this.unit)) };
  }

  protected override async _onFirstRender(context: Partial<Context>, options: Partial<Options>) {
    await super._onFirstRender(context, options);
    this.#stops = [
      redrawOn(this, ARMS_HOOKS, { parts: ["orders"] }),
      redrawOn(this, ["reachAndParry.rulesChanged"], { parts: ["morale"] }),
    ];
  }

  protected override async _onRender(context: Partial<Context>, options: Partial<Options>) {
    await super._onRender(context, options);
    // Ownership can change while the sheet is open.
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      element.hidden = !this.#shows(element.dataset["applicationPart"] ?? "");
    }
  }

  protected override _onClose(options: Partial<Options>): void {
    super._onClose(options);
    for (const stop of this.#stops.splice(0)) stop();
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    if (!intercept(this, args[1], async () => ({}))) super._onChangeForm(...args);
  }

  /** A unit carries nothing, and its sheet could not show it. */
  protected override async _onDropItem() {
    return null;
  }
}
