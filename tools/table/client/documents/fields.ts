import { asSources, deepClone, idOf, isPlain, withChanges, type Source } from "../../shared/json.ts";
import { COLLECTIONS, type Kind } from "../../shared/kinds.ts";
import { BLANK_IMAGE } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG, getDocumentClass, typesOf } from "../core/config.ts";
import { game } from "../core/game.ts";
import { guarded } from "../core/hooks.ts";
import { randomID } from "../core/utils.ts";
import { ObjectField, SchemaField, type Schema } from "../data/containers.ts";
import { DataField, type Cleaning, type FieldOptions } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { DocumentIdField, FilePathField, NumberField, StringField } from "../data/scalars.ts";
import type { Document } from "./document.ts";

/** Stored as an id, and read as the document or null. */
export class ForeignDocumentField extends DocumentIdField {
  readonly kind: Kind;

  constructor(kind: Kind, options: FieldOptions = {}) {
    super(options);
    this.kind = kind;
  }

  override initialize(id: string | null, model: Document): () => Document | null {
    return () => {
      const pack = this.kind === "Folder" ? game.packs.get(model.pack) : undefined;
      return (pack?.folders ?? game.collections.get(this.kind))?.get(id) ?? null;
    };
  }
}

/** A document's `system`, which the model of its subtype governs. */
class TypeDataField extends ObjectField {
  readonly kind: Kind;

  constructor(kind: Kind) {
    super();
    this.kind = kind;
  }

  #model(source: Source | undefined) {
    return CONFIG[this.kind].dataModels[String(source?.type)];
  }

  override _clean(value: unknown, { source, ...cleaning }: Cleaning): unknown {
    return (isPlain(value) && this.#model(source)?.cleanData(value, cleaning)) || value;
  }

  override _check(value: Source, source: Source): void {
    super._check(value, source);
    this.#model(source)?.schema.check(value, value);
    this.#model(source)?.validateJoint(value);
  }

  /** Foundry may make a new model or keep the old one, so this is new, yet keeps what preparation added. */
  override initialize(value: Source, parent: Document): unknown {
    const Model = this.#model(parent._source);
    if (!Model) return super.initialize(value, parent);
    const model = new Model(value, { parent, checked: true });
    if (!(parent.system instanceof DataModel)) return model;
    for (const key of Object.keys(parent.system)) {
      if (!Object.hasOwn(model, key)) Reflect.set(model, key, Reflect.get(parent.system, key));
    }
    return model;
  }
}

/** The documents inside another. Each cleans and validates its own source. */
export class EmbeddedCollectionField extends DataField {
  readonly kind: Kind;

  constructor(kind: Kind) {
    super({ required: true, initial: [] });
    this.kind = kind;
  }

  /** An update is merged with the stored documents by id. */
  override _clean(value: Iterable<Source | DataModel>, { partial, source, onDrop }: Cleaning): Source[] {
    const entries = Array.from(value, (entry) => (entry instanceof DataModel ? entry.toObject() : entry));
    for (const entry of entries) entry._id ??= randomID();
    if (!partial && !onDrop) return entries;
    const Class = getDocumentClass(this.kind);
    const stored = partial ? asSources(source?.[COLLECTIONS[this.kind]]) : [];
    const merged = new Map(stored.map((entry) => [idOf(entry), entry]));
    for (const entry of entries) {
      const before = merged.get(idOf(entry));
      const after = Class.cleanData(before ? deepClone(withChanges(before, entry)) : entry, { onDrop });
      Class.schema.check(after, after);
      merged.set(idOf(entry), after);
    }
    return [...merged.values()];
  }

  /** Keeps the collection and its documents from one pass to the next. An invalid document drops out. */
  override initialize(sources: Source[], parent: Document): Collection<Document> {
    const collection = (Reflect.get(parent, COLLECTIONS[this.kind]) ??
      new Collection()) as Collection<Document>;
    const before = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      guarded(() => {
        const known = before.get(idOf(source));
        const replaced = known && known._source !== source;
        if (replaced) known._adopt(source);
        if (replaced || parent._preparesWithChildren) known?._initialize({ deferred: true });
        collection.set(
          idOf(source),
          known ?? new (getDocumentClass(this.kind))(source, { parent, deferred: true }),
        );
      });
    }
    return collection;
  }
}

export const text = (initial = "") => new StringField({ required: true, initial });
export const number = (initial: number, options: FieldOptions = {}) =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const nullableNumber = () => new NumberField({ required: true });
export const image = (initial: unknown = BLANK_IMAGE) =>
  new FilePathField({ categories: ["IMAGE"], initial });
export const name = () => new StringField({ required: true, blank: false });

/** What every document has. */
export function basics(): Schema {
  const optional = () => new StringField({ required: true, nullable: true });
  return {
    _id: new DocumentIdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({
      coreVersion: optional(),
      systemId: optional(),
      systemVersion: optional(),
      createdTime: nullableNumber(),
      modifiedTime: nullableNumber(),
      lastModifiedBy: new DocumentIdField(),
      compendiumSource: optional(),
      duplicateSource: optional(),
      exportSource: new ObjectField({ nullable: true }),
    }),
  };
}

/** What the documents in a sidebar's folders have. */
export function filed(): Schema {
  return {
    ...basics(),
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(0),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

export function typed(kind: Kind, initial?: string): Schema {
  const type = new StringField({ required: true, initial, choices: () => typesOf(kind) });
  return { type, system: new TypeDataField(kind) };
}
