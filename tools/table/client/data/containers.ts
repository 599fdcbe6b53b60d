import { deepClone, fieldOf, isPlain, type Source } from "../../shared/json.ts";
import { DataField, type Cleaning, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

function adopt(parent: DataField, name: string, field: DataField): void {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to another schema.`);
  Object.assign(field, { parent, name });
}

/** Gives `target` a field's live value. */
export function expose(target: object, name: string, value: unknown): void {
  if (typeof value !== "function") (target as Source)[name] = value;
  else Object.defineProperty(target, name, { get: value as () => unknown, configurable: true });
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  override _empty(): Source {
    return {};
  }

  override _check(value: unknown, _source: Source): void {
    if (!isPlain(value)) this._fail("must be a plain object");
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;
  readonly #entries: [string, DataField][];

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
    this.#entries = Object.entries(fields);
    for (const [name, field] of this.#entries) adopt(this, name, field);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  override _child(name: string): DataField | undefined {
    return this.get(name);
  }

  override _clean(value: unknown, cleaning: Cleaning): unknown {
    if (!isPlain(value)) return value;
    for (const key of Object.keys(value)) {
      const field = this.get(cleaning.partial ? fieldOf(key) : key);
      if (!field) {
        if (!key.startsWith("-=")) cleaning.onDrop?.([this.fieldPath, key].filter(Boolean).join("."));
        delete value[key];
      } else if (key.startsWith("==")) value[key] = field.clean(value[key], { ...cleaning, partial: false });
    }
    for (const [name, field] of this.#entries) {
      if (cleaning.partial && !(name in value)) continue;
      value[name] = field.clean(value[name], cleaning);
      if (value[name] === undefined) delete value[name];
    }
    return value;
  }

  override _check(value: Source, source: Source): void {
    super._check(value, source);
    for (const [name, field] of this.#entries) field.check(value[name], source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    const live = {};
    for (const [name, field] of this.#entries) expose(live, name, field.initialize(value[name], model));
    return live;
  }
}

export class ArrayField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = element;
    adopt(this, "element", element);
  }

  override _empty(): unknown[] {
    return [];
  }

  override _child(name: string): DataField | undefined {
    return name === "element" ? this.element : undefined;
  }

  /** An array is always whole: a patch by index becomes a new array, and loses the rest. */
  override _clean(value: unknown, cleaning: Cleaning): unknown[] {
    let list: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) list = [...value];
    else if (isPlain(value)) list = Array.from(Object.assign([], value));
    const whole = { ...cleaning, partial: false };
    return list.map((entry) => this.element.clean(entry, whole));
  }

  override _check(value: unknown[], source: Source): void {
    if (value.length < (this.min ?? 0)) this._fail(`cannot have fewer than ${this.min} elements`);
    if (value.length > (this.max ?? Infinity)) this._fail(`cannot have more than ${this.max} elements`);
    for (const entry of value) this.element.check(entry, source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
