import { ID, template } from "../../platform/system.ts";
import { attempt } from "../../platform/words.ts";
import { RuleError } from "../../rules/error.ts";
import { redrawOn } from "../live.ts";
import { SystemWindow } from "../window.ts";

type Options = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;
type Context = foundry.applications.api.ApplicationV2.RenderContext;

const PAGE_ID = `${ID}-settings`;
const content = () => import("./page.ts");

/** Foundry's menu needs the class at start-up. What it shows is fetched when it opens. */
class SettingsPage extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    id: PAGE_ID,
    tag: "form",
    classes: ["rp-settings"],
    position: { width: 580, height: 700 },
    window: { title: "RP.Settings.title" },
    form: {
      submitOnChange: true,
      handler: async (event: Event) => (await content()).saveChange(event.target as HTMLInputElement),
    },
  };

  static override PARTS = { page: { template: template("settings/page") } };

  #stop: (() => void) | undefined;

  protected override async _preparePartContext(id: string, context: Context, options: Partial<Options>) {
    return { ...(await super._preparePartContext(id, context, options)), ...(await content()).pageView() };
  }

  protected override async _onFirstRender(context: Partial<Context>, options: Partial<Options>) {
    await super._onFirstRender(context, options);
    this.#stop = redrawOn(this, ["reachAndParry.rulesChanged", "updateScene", "canvasReady"]);
  }

  protected override _onClose(options: Partial<Options>): void {
    super._onClose(options);
    this.#stop?.();
  }
}

export function registerSettingsPage(): void {
  game.settings.registerMenu(ID, "rules", {
    name: "RP.Settings.menu.name",
    label: "RP.Settings.menu.label",
    hint: "RP.Settings.menu.hint",
    icon: "fa-solid fa-book",
    type: SettingsPage,
    restricted: true,
  });
}

export async function openSettings(): Promise<void> {
  await attempt(() => {
    if (!game.user.isGM) throw new RuleError("settingsForGm");
    return (foundry.applications.instances.get(PAGE_ID) ?? new SettingsPage()).render({ force: true });
  });
}
