import type { OwnItem } from "../../documents/types.ts";
import { ID } from "../../platform/system.ts";
import { type Cue, LiveMixin, RULES_HOOKS } from "../live.ts";
import { intercept, part, proseKeeper, SHARED_ACTIONS } from "./edits.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;
type Options = foundry.applications.sheets.ItemSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

/** Foundry names hooks after the class, and modules expect `renderItemSheet` to come from the old framework. */
export class SystemItemSheet extends LiveMixin(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: object = {
    classes: [ID, "rp-item"],
    position: { width: 520 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: SHARED_ACTIONS,
  };

  static override PARTS = {
    item: part("sheets/item", "field", "portrait", "effects"),
    description: part("sheets/description", "prose"),
  };

  static CUES: Cue[] = [{ hooks: RULES_HOOKS }];

  #keepProse = proseKeeper();

  get subject(): OwnItem {
    return this.document as OwnItem;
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

  protected override _onChangeForm(...args: Parameters<Base["_onChangeForm"]>): void {
    if (!intercept(this, args[1], () => import("./item-actions.ts"))) super._onChangeForm(...args);
  }
}
