import { ID, template } from "../../platform/system.ts";
import { redrawOn } from "../live.ts";
import { SHARED_ACTIONS, intercept, proseKeeper } from "./edits.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;
type Options = foundry.applications.sheets.ItemSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

export type SheetItem = Item.OfType<"weapon" | "armor" | "gear" | "spell">;

/** Foundry names hooks after the class, and modules expect `renderItemSheet` to come from the old framework. */
export class SystemItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [ID, "rp-item"],
    position: { width: 520 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: SHARED_ACTIONS,
  };

  static override PARTS = {
    item: {
      template: template("sheets/item"),
      templates: ["field", "portrait", "effects"].map((name) => template(`sheets/${name}`)),
    },
    description: { template: template("sheets/description"), templates: [template("sheets/prose")] },
  };

  #keepProse = proseKeeper();
  #stop: (() => void) | undefined;

  get subject(): SheetItem {
    return this.document as SheetItem;
  }

  protected override _configureRenderOptions(options: Partial<Options>): void {
    super._configureRenderOptions(options);
    const { limited, system } = this.subject;
    this.#keepProse(options, "description", `${limited} ${this.isEditable} ${system.description}`);
  }

  protected override async _preparePartContext(id: string, context: Context, options: Partial<Options>) {
    const shared = await super._preparePartContext(id, context, options);
    const { partView } = await import("./item-view.ts");
    return { ...shared, appId: this.id, ...(await partView(id, this.subject)) };
  }

  protected override async _onFirstRender(context: Partial<Context>, options: Partial<Options>) {
    await super._onFirstRender(context, options);
    this.#stop = redrawOn(this, ["reachAndParry.rulesChanged"]);
  }

  protected override _onClose(options: Partial<Options>): void {
    super._onClose(options);
    this.#stop?.();
  }

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    const sheet = { document: this.subject, isEditable: this.isEditable };
    if (!intercept(sheet, args[1], () => import("./item-actions.ts"))) super._onChangeForm(...args);
  }
}
