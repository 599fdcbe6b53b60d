import { deepClone, idOf, type Source } from "../../shared/json.ts";
import type { Kind } from "../../shared/kinds.ts";
import type { PackEntry, PackSummary } from "../../shared/protocol.ts";
import { OWNERSHIP } from "../../shared/users.ts";
import { Collection } from "../core/collection.ts";
import { getDocumentClass } from "../core/config.ts";
import { manifest } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { getProperty, setProperty } from "../core/objects.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** A locked pack. Foundry's cache lapses, so as a collection this one is always empty. */
export class Compendium extends Collection<Document> {
  readonly locked = true;
  readonly collection: string;
  readonly documentName: Kind;
  readonly title: string;
  readonly metadata: PackEntry & { id: string; packageName: string; packageType: string };
  readonly ownership: Record<string, string>;
  readonly index: Collection<Source>;
  readonly folders = new Collection<Document>();
  readonly #documents = new Map<string, Document>();
  #sources: Promise<Map<string, Source>> | undefined;

  constructor({ entry, index, folders }: PackSummary) {
    super();
    this.collection = `${manifest.id}.${entry.name}`;
    this.documentName = entry.type;
    this.title = entry.label;
    this.metadata = {
      flags: {},
      ...entry,
      id: this.collection,
      packageName: manifest.id,
      packageType: "system",
    };
    this.ownership = entry.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    this.index = new Collection(index.map((stub) => [idOf(stub), stub]));
    const Folder = getDocumentClass("Folder");
    for (const source of folders)
      this.folders.set(idOf(source), new Folder(source, { pack: this.collection }));
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    return user.isGM
      ? OWNERSHIP.OWNER
      : OWNERSHIP[(this.ownership.PLAYER ?? "NONE") as keyof typeof OWNERSHIP];
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    if (fields.length === 0) return this.index;
    for (const [id, source] of await this.#load()) {
      for (const field of fields) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(this.index.get(id) ?? {}, field, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id: string | undefined): Promise<Document | null> {
    const source = (await this.#load()).get(id ?? "");
    return source ? this.#build(source) : null;
  }

  /** A query matches stored values: `{type: "weapon"}`, or `{_id__in: ids}`. */
  async getDocuments(query: Source = {}): Promise<Document[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return [...(await this.#load()).values()].filter(matches).map((source) => this.#build(source));
  }

  #build(source: Source): Document {
    const known = this.#documents.get(idOf(source));
    const document = known ?? new this.documentClass(deepClone(source), { pack: this.collection });
    this.#documents.set(document.id, document);
    return document;
  }

  #load(): Promise<Map<string, Source>> {
    return (this.#sources ??= fetch(`table/packs/${this.metadata.name}`)
      .then((response) => response.json() as Promise<Source[]>)
      .then((sources) => new Map(sources.map((source) => [idOf(source), source]))));
  }
}
