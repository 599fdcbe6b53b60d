// A small system that uses each part of the practice table's interface once.
const { BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;
const say = (text) => () => ui.notifications.info(text);

class Fighter extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["SAMPLE"];

  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 8 });
    const choices = { calm: "SAMPLE.Calm", angry: "SAMPLE.Angry" };
    return {
      hp: new SchemaField({ value: points(), max: points() }),
      mood: new StringField({ required: true, initial: "calm", choices }),
      brave: new BooleanField(),
      notes: new HTMLField(),
    };
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class FighterSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 420 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { wave: say("Waved") },
  };
  static TABS = {
    primary: { tabs: [{ id: "main" }, { id: "gear" }], initial: "main", labelPrefix: "SAMPLE.Tabs" },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/sampler/templates/main.hbs" },
    gear: { template: "systems/sampler/templates/gear.hbs" },
  };

  async _prepareContext(options) {
    const { system, items, isOwner } = this.actor;
    return {
      ...(await super._prepareContext(options)),
      schema: system.schema.fields,
      items: items.map((item) => item.toObject()),
      notes: await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.notes, {
        secrets: isOwner,
      }),
    };
  }
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { character: Fighter, monster: Fighter });
  CONFIG.Item.dataModels.gear = Gear;
  foundry.documents.collections.Actors.registerSheet("sampler", FighterSheet, { makeDefault: true });
  game.settings.register("sampler", "loud", {
    name: "SAMPLE.Loud",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.keybindings.register("sampler", "wave", {
    editable: [{ key: "KeyW", modifiers: ["Shift"] }],
    onDown: say("Key"),
  });
});

Hooks.on("getSceneControlButtons", (controls) => {
  controls.tokens.tools.wave = { name: "wave", title: "SAMPLE.Wave", button: true, onChange: say("Tool") };
});
