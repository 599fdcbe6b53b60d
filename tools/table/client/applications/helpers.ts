import Handlebars from "handlebars";
import { game } from "../core/game.ts";
import { control, type Field, formGroup, formInput, optionElements } from "./form-fields.ts";

type Call = Handlebars.HelperOptions;

const safe = (...elements: Element[]) =>
  new Handlebars.SafeString(elements.map((each) => each.outerHTML).join(""));
/** Handlebars passes its own options last. */
const given = (values: unknown[]) => values.slice(0, -1);

function timeSince(time: number | string | Date): string {
  const minutes = Math.floor((Date.now() - new Date(time).getTime()) / 60_000);
  if (minutes < 1) return "now";
  const format = new Intl.RelativeTimeFormat("en", { style: "narrow" });
  if (minutes < 60) return format.format(-minutes, "minute");
  return minutes < 1440
    ? format.format(-Math.floor(minutes / 60), "hour")
    : format.format(-Math.floor(minutes / 1440), "day");
}

function localize(key: unknown, { hash }: Call) {
  const { i18n } = game;
  return Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key));
}

function numberFormat(value: unknown, { hash }: Call) {
  const text = Number(value).toFixed(hash.decimals ?? 0);
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

function numberInput(value: number, { hash }: Call) {
  const input = control("NumberField", {}, { ...hash, value });
  if (hash.class) input.className = hash.class;
  return safe(input);
}

export function installHandlebars() {
  Object.assign(globalThis, { Handlebars });
  const group = (field: Field, { hash }: Call) => safe(formGroup(field, hash));
  Handlebars.registerHelper({
    localize,
    numberFormat,
    numberInput,
    timeSince,
    formGroup: group,
    formField: group,
    formInput: (field: Field, { hash }: Call) => safe(formInput(field, hash)),
    selectOptions: (choices: unknown[], { hash }: Call) => safe(...optionElements(choices, hash)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // The result is not escaped, so a name passed through it becomes markup.
    concat: (...values: unknown[]) => new Handlebars.SafeString(given(values).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => given(values).every(Boolean),
    or: (...values: unknown[]) => given(values).some(Boolean),
    object: ({ hash }: Call) => hash,
  });
}
