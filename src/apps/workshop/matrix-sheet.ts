import { isItem } from "../../documents/types.ts";
import { ID, template } from "../../platform/system.ts";
import { action } from "../window.ts";

const { api, sheets } = foundry.applications;

/** Shows one matrix. The editing is done in the workshop. */
export class MatrixSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [ID, "rp-workshop"],
    position: { width: 680 },
    window: { resizable: true },
    actions: {
      workshop: action(async ({ document: item }: MatrixSheet, _link, event) => {
        event.preventDefault();
        const { Workshop } = await import("./workshop.ts");
        if (isItem(item, "matrix")) await Workshop.open({ page: "tables", table: item.system.table });
      }),
    },
  };

  static override PARTS = {
    matrix: { template: template("workshop/matrix"), templates: [template("workshop/grid")] },
  };

  protected override async _prepareContext(
    options: Parameters<MatrixSheet["_preparePartContext"]>[2] & { isFirstRender: boolean },
  ) {
    const { matrixView } = await import("./matrix-view.ts");
    return { ...(await super._prepareContext(options)), ...(await matrixView(this.document)) };
  }
}
