import { i18n } from "../core/i18n.ts";
import { ArrayField, SchemaField } from "./containers.ts";
import type { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";

/** Fills each field's label and hint from `<prefix>.FIELDS.<path>`. A later prefix wins. */
export function localizeDataModel(
  model: typeof DataModel,
  { prefixes = model.LOCALIZATION_PREFIXES } = {},
): void {
  for (const prefix of prefixes) localizeField(model.schema, `${prefix}.FIELDS`);
}

function localizeField(field: DataField, key: string): void {
  for (const part of ["label", "hint"] as const) {
    if (i18n.has(`${key}.${part}`)) field[part] = i18n.localize(`${key}.${part}`);
  }
  if (field instanceof ArrayField) localizeField(field.element, `${key}.element`);
  if (field instanceof SchemaField)
    for (const [name, inner] of field.entries()) localizeField(inner, `${key}.${name}`);
}
