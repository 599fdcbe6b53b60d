import { isId } from "../../shared/json.ts";
import { isKind } from "../../shared/kinds.ts";
import { DataField, type FieldOptions } from "./field.ts";

type Choices = unknown[] | Record<string, unknown> | (() => Choices);

function isChoice(choices: Choices | undefined, value: string | number): boolean {
  if (choices === undefined) return true;
  if (typeof choices === "function") return isChoice(choices(), value);
  return Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  override _clean(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  override _clean(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _check(value: number): void {
    if (!Number.isFinite(value)) this._fail("must be a finite number");
    if (this.positive && value <= 0) this._fail("must be a positive number");
    if (!isChoice(this.choices, value)) this._fail(`${value} is not a valid choice`);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  override _empty(): string | undefined {
    return this.blank ? "" : undefined;
  }

  override _clean(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  override _check(value: string): void {
    if (value === "") return this.blank ? undefined : this._fail("may not be a blank string");
    if (!isChoice(this.choices, value)) this._fail(`${value} is not a valid choice`);
    this._checkText(value);
  }

  _checkText(_text: string): void {}
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

/** The base of the strings that are null when there is nothing to name. */
class NamingField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }
}

export class FilePathField extends NamingField {
  declare categories: string[] | undefined;

  override _checkText(text: string): void {
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(text);
    if (this.categories?.join() === "IMAGE" && !isImage) this._fail("does not have a valid file extension");
  }
}

export class DocumentIdField extends NamingField {
  override _clean(value: unknown): string | null {
    return super._clean(typeof value === "object" ? (value as { id: unknown }).id : value);
  }

  override _checkText(text: string): void {
    if (!isId(text)) this._fail("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends NamingField {
  declare type: string | undefined;

  override _checkText(text: string): void {
    const [kind, id] = text.split(".").slice(-2);
    if (!isKind(kind) || !isId(id)) this._fail(`${text} is not a valid UUID`);
    if (this.type && kind !== this.type) this._fail(`must be the UUID of a ${this.type}`);
  }
}
