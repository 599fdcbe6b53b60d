import { button, h } from "../applications/dom.ts";
import { FormDataExtended } from "../applications/form-data.ts";
import { control, formInput, type InputConfig, labeled } from "../applications/form-fields.ts";
import { notifications } from "../applications/notifications.ts";
import { game } from "../core/game.ts";
import type { SettingConfig, MenuConfig } from "../core/settings.ts";
import { Panel } from "./panel.ts";
import { onChange, refill } from "./redraw.ts";

const localize = (key: string | undefined) => (key ? game.i18n.localize(key) : "");

function settingInput({ namespace, key, type, choices, range }: SettingConfig) {
  const name = `${namespace}.${key}`;
  const value = game.settings.get(namespace, key) as InputConfig["value"];
  const config = { name, value, choices, ...range, rootId: "settings", localize: true };
  if (typeof type === "object" && type) return formInput(type, config);
  return control(
    type === Boolean ? "BooleanField" : type === Number ? "NumberField" : "StringField",
    {},
    config,
  );
}

/** A setting is saved as soon as it is changed. */
function settingRow(setting: SettingConfig) {
  const input = settingInput(setting);
  input.dataset.key = input.id;
  const form = h("form", {}, labeled(input, localize(setting.name), localize(setting.hint)));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", async () => {
    const [value] = Object.values(new FormDataExtended(form).object);
    await game.settings.set(setting.namespace, setting.key, value);
    if (setting.requiresReload) notifications.info("Reload the page for this setting to take effect.");
  });
  return form;
}

function menuRow({ name, label, hint, type: Menu }: MenuConfig) {
  return labeled(
    button(localize(label), () => new Menu().render({ force: true })),
    localize(name),
    localize(hint),
  );
}

export class Settings extends Panel {
  constructor() {
    super("settings", "Settings", "Settings");
  }

  override async start() {
    await super.start();
    onChange(["Setting"], this.render);
  }

  override activate() {
    if (this.rendered) this.redraw();
    super.activate();
  }

  protected draw() {
    const { settings, user, system } = game;
    const menus = [...settings.menus.values()].filter((menu) => user.isGM || !menu.restricted);
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (user.isGM || scope !== "world"),
    );
    refill(this.element, h("h2", {}, system.title), ...menus.map(menuRow), ...shown.map(settingRow));
  }
}
