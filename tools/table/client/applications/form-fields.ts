import { game } from "../core/game.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/scalars.ts";
import { h } from "./dom.ts";

type Scalar = string | number | boolean | null | undefined;
type Choices = Record<string, unknown> | unknown[];

export interface Field {
  fieldPath?: string;
  label?: string;
  hint?: string;
  choices?: Choices | (() => Choices) | undefined;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number | undefined;
  max?: number | undefined;
  step?: number | undefined;
}

export interface OptionsConfig {
  selected?: unknown;
  blank?: string | undefined;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface InputConfig extends OptionsConfig {
  name?: string | undefined;
  value?: Scalar;
  id?: string;
  rootId?: string;
  label?: string;
  hint?: string | undefined;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  choices?: Field["choices"];
  options?: Choices;
  min?: number | undefined;
  max?: number | undefined;
  step?: number | string | undefined;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
}

const wording = (text: string, { localize }: OptionsConfig) => (localize ? game.i18n.localize(text) : text);

/** An array of plain values is keyed by index, which is seldom what its author hoped. */
export function optionElements(choices: Choices, config: OptionsConfig): HTMLOptionElement[] {
  const { selected, blank, valueAttr = "value", labelAttr = "label" } = config;
  const chosen = new Set((selected instanceof Set ? [...selected] : [selected]).flat().map(String));
  const entries = Object.entries(choices).map(([key, entry]) => {
    const record = (typeof entry === "object" ? { ...entry } : { [labelAttr]: entry }) as Record<
      string,
      Scalar
    >;
    return { value: String(record[valueAttr] ?? key), label: String(record[labelAttr]) };
  });
  if (blank !== undefined) entries.unshift({ value: "", label: blank });
  return entries.map(({ value, label }) =>
    h("option", { value, selected: chosen.has(value) }, label && wording(label, config)),
  );
}

function kindOf(field: Field | undefined) {
  if (field instanceof BooleanField) return "BooleanField";
  if (field instanceof NumberField) return "NumberField";
  if (field instanceof HTMLField) return "HTMLField";
  if (field instanceof StringField) return "StringField";
  throw new Error("formGroup and formInput need a String, Number, Boolean or HTML field.");
}

/** Draws the control for a kind of field. */
export function control(kind: ReturnType<typeof kindOf>, field: Field, config: InputConfig): HTMLElement {
  const { name = field.fieldPath, value, rootId, placeholder, disabled, readonly } = config;
  const common = { name, id: config.id ?? (rootId && `${rootId}-${name}`), disabled, readonly, placeholder };
  const choices = config.options ?? config.choices ?? field.choices;
  if (kind === "BooleanField") return h("input", { ...common, type: "checkbox", checked: Boolean(value) });
  if (kind === "HTMLField") return h("prose-mirror", { ...common, value });
  if (choices) {
    const optional = field.required === false || (kind === "NumberField" ? field.nullable : field.blank);
    const blank = config.blank ?? (optional ? "" : undefined);
    const listed = typeof choices === "function" ? choices() : choices;
    const options = optionElements(listed, { ...config, blank, selected: value });
    return h("select", { ...common, "data-dtype": kind === "NumberField" && "Number" }, ...options);
  }
  if (kind === "StringField") return h("input", { ...common, type: "text", value });
  const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
  return h("input", { ...common, type: "number", value, min, max, step });
}

export function formInput(field: Field, config: InputConfig): HTMLElement {
  const input = control(kindOf(field), field, config);
  if (config.classes) input.className = config.classes;
  Object.assign(input.dataset, config.dataset);
  for (const [key, text] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, text);
  return input;
}

/** The label names its control only if that has an id, from `id` or `rootId`. */
export function labeled(input: HTMLElement, label: string, hint?: string, classes = ""): HTMLElement {
  return h(
    "div",
    { class: `form-group ${classes}`.trim() },
    h("label", { for: input.id || null }, label),
    h("div", { class: "form-fields" }, input),
    hint ? h("p", { class: "hint" }, hint) : null,
  );
}

export function formGroup(field: Field, { classes, ...config }: InputConfig): HTMLElement {
  const input = formInput(field, config);
  // A field's own label and hint were translated at startup, unless they are still keys.
  const own = (text = "") => (config.localize && game.i18n.has(text) ? wording(text, config) : text);
  const label = config.label ? wording(config.label, config) : own(field.label) || (field.fieldPath ?? "");
  return labeled(input, label, config.hint ? wording(config.hint, config) : own(field.hint), classes);
}
