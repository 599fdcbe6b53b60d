import { deepClone, type Source } from "../../shared/json.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: never) => unknown;
  validationError?: string;
  [other: string]: unknown;
}

export interface Cleaning {
  /** Whether this is an update, in which a missing key is left missing. */
  partial?: boolean;
  /** The whole source that the value is part of. */
  source?: Source;
  /** Told of each key that the schema does not declare. */
  onDrop?: ((path: string) => void) | undefined;
}

export class DataModelValidationError extends Error {}

/** One value of a schema. A field's options become its properties. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;
  readonly options: FieldOptions;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "" };
  }

  constructor(options: FieldOptions = {}) {
    this.options = options;
    const given = Object.entries(options).filter(([key, value]) => key !== "validate" && value !== undefined);
    Object.assign(this, (this.constructor as typeof DataField)._defaults, Object.fromEntries(given));
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Source): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** Coerces silently, in place where it can. `null` is left for validation to judge. */
  clean(value: unknown, cleaning: Cleaning = {}): unknown {
    if (value === undefined) {
      const initial = this.getInitialValue(cleaning.source);
      return initial === undefined || initial === null
        ? initial
        : this._clean(initial, { ...cleaning, partial: false });
    }
    return value === null ? null : this._clean(value, cleaning);
  }

  /** Throws unless a cleaned value may be stored. */
  check(value: unknown, source: Source = {}): void {
    if (value === undefined) return this.required ? this._fail("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : this._fail("may not be null");
    this._check(value, source);
    if (this.options.validate?.(value as never) === false) {
      this._fail(this.options.validationError ?? "is not a valid value");
    }
  }

  /** The live value for a stored one. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  /** The field at a path below this one. */
  getField(path: string | string[]): DataField | undefined {
    const [first, ...rest] = typeof path === "string" ? path.split(".") : path;
    return first === undefined ? this : this._child(first)?.getField(rest);
  }

  _child(_name: string): DataField | undefined {
    return undefined;
  }

  /** The initial value of a required field that names none. */
  _empty(): unknown {
    return undefined;
  }

  _clean(value: unknown, _cleaning: Cleaning): unknown {
    return value;
  }

  _check(_value: unknown, _source: Source): void {}

  _fail(reason: string): never {
    throw new DataModelValidationError(`${this.fieldPath}: ${reason}`);
  }
}
