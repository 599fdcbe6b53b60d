import type { Source } from "../../shared/json.ts";
import { COLLECTIONS, EMBEDDED, type Kind } from "../../shared/kinds.ts";
import { levelOf, OWNERSHIP } from "../../shared/users.ts";
import type { Collection } from "../core/collection.ts";
import { game } from "../core/game.ts";
import { guarded } from "../core/hooks.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

type Level = keyof typeof OWNERSHIP | number;

/** A document's place, preparation, ownership and lifecycle. `Document` adds the ways to write one. */
export class BaseDocument extends DataModel {
  declare static documentName: Kind;
  declare parent: Document | null;
  declare pack: string | null;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Source;
  declare flags: Record<string, Source | undefined>;

  override _configure(context: ModelContext): void {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? context.pack ?? null });
  }

  override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    if (game._documentsReady && !context.deferred) this._safePrepareData();
  }

  get id(): string {
    return this._id;
  }

  get documentName(): Kind {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  /** Whether a change to an embedded document means preparing this one afresh, with all its children. */
  get _preparesWithChildren(): boolean {
    return false;
  }

  get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const kind = EMBEDDED[this.documentName]?.find((held) => held === name || COLLECTIONS[held] === name);
    if (!kind) throw new Error(`${name} is not embedded in a ${this.documentName}.`);
    return Reflect.get(this, COLLECTIONS[kind]) as Collection<Document>;
  }

  /** The next step of a UUID. */
  _child(kind: string, id: string | undefined): Document | null {
    const holds = EMBEDDED[this.documentName]?.some((held) => held === kind);
    return (holds && this.getEmbeddedCollection(kind).get(id)) || null;
  }

  _safePrepareData(): void {
    guarded(() => this.prepareData());
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const kind of EMBEDDED[this.documentName] ?? []) {
      for (const child of this.getEmbeddedCollection(kind)) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  getUserLevel(user: User = game.user): number {
    if (this.parent && this.parent.documentName !== "Token") return this.parent.getUserLevel(user);
    return game.packs.get(this.pack)?.getUserLevel(user) ?? levelOf(this._source, user.id);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    if (wanted === undefined) throw new Error(`${permission} is not a level of ownership.`);
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async _preCreate(data: Source, options: Source, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Source, options: Source, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Source, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Source, options: Source, userId: string): void {
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Source, options: Source, userId: string): void {
    this._model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Source, userId: string): void {
    this._model?._onDelete(options, userId);
  }

  // Each takes (parent, collection, documents, data or ids, options, userId).
  _onCreateDescendantDocuments(..._event: unknown[]): void {}
  _onUpdateDescendantDocuments(..._event: unknown[]): void {}
  _onDeleteDescendantDocuments(..._event: unknown[]): void {}
}
