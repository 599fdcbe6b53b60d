import { applyChanges, deepClone, fieldOf, withChanges, type Source } from "../../shared/json.ts";
import { diffObject, expandObject } from "../core/objects.ts";
import type { Document } from "../documents/document.ts";
import { expose, SchemaField, type Schema } from "./containers.ts";
import type { Cleaning } from "./field.ts";
import { withoutOperators } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The source is already clean and valid. */
  checked?: boolean;
  /** The parent will prepare this document. */
  deferred?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Source;
  declare parent: DataModel | null;

  /** As in Foundry, this keeps `source` and initializes before a subclass's fields exist. */
  constructor(source: Source = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(context);
    if (!context.checked) this._adopt(source);
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Source): Source {
    return source;
  }

  static validateJoint(_source: Source): void {}

  /** Migrates and cleans, in place. */
  static cleanData(source: Source = {}, cleaning: Cleaning = {}): Source {
    if (!this.migrateData(source)) throw new Error(`${this.name}.migrateData must return the source.`);
    return this.schema.clean(source, { source, ...cleaning }) as Source;
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  _configure(_context: ModelContext): void {}

  /** Takes a whole new source. */
  _adopt(source: Source): void {
    this._source = this._class.cleanData(source);
    this.validate();
  }

  _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries())
      expose(this, name, field.initialize(this._source[name], this));
  }

  validate(): true {
    this.schema.check(this._source, this._source);
    this._class.validateJoint(this._source);
    return true;
  }

  reset(): void {
    this._initialize();
  }

  /** Migrates and cleans an expanded update, in place. */
  _cleanChanges(changes: Source, onDrop?: Cleaning["onDrop"]): Source {
    return this._class.cleanData(changes, { partial: true, source: this._source, onDrop });
  }

  /** Throws unless the source would be valid after these clean changes. */
  _checkChanges(changes: Source): void {
    const next = withChanges(this._source, changes);
    for (const name of Object.keys(changes).map(fieldOf)) this.schema.get(name)?.check(next[name], next);
    this._class.validateJoint(next);
  }

  /** Changes this client's copy only, and returns the difference. */
  updateSource(changes: Source = {}, { dryRun = false } = {}): Source {
    const clean = this._cleanChanges(withoutOperators(expandObject(changes)));
    const diff = diffObject(this._source, clean, { deletionKeys: true });
    this._checkChanges(diff);
    if (dryRun) return diff;
    applyChanges(this._source, diff);
    this.reset();
    return diff;
  }

  toObject(source = true): Source {
    if (source) return deepClone(this._source);
    return Object.fromEntries(this.schema.keys().map((name) => [name, toPlain(Reflect.get(this, name))]));
  }

  toJSON(): Source {
    return this.toObject();
  }

  clone(changes: Source = {}, context: ModelContext = {}): this {
    const source = withChanges(this.toObject(), withoutOperators(expandObject(changes)));
    return new this._class(source, { parent: this.parent, ...context }) as this;
  }
}

function toPlain(value: unknown): unknown {
  if (value instanceof DataModel) return value.toObject(false);
  if (typeof value !== "object" || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, toPlain);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toPlain(inner)]));
}

/** The model of a document's `system`. */
export class TypeDataModel extends DataModel {
  declare parent: Document;

  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Source, _options: Source, _user: Document): Promise<boolean | void> {}
  async _preUpdate(_changes: Source, _options: Source, _user: Document): Promise<boolean | void> {}
  async _preDelete(_options: Source, _user: Document): Promise<boolean | void> {}
  _onCreate(_data: Source, _options: Source, _userId: string): void {}
  _onUpdate(_changes: Source, _options: Source, _userId: string): void {}
  _onDelete(_options: Source, _userId: string): void {}
}
