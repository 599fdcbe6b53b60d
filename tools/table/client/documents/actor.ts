import type { Source } from "../../shared/json.ts";
import type { Kind } from "../../shared/kinds.ts";
import { BLANK_IMAGE } from "../../shared/protocol.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, getDocumentClass, typesOf } from "../core/config.ts";
import { generation } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { expandObject, mergeObject } from "../core/objects.ts";
import { SchemaField, type Schema } from "../data/containers.ts";
import type { ModelContext } from "../data/model.ts";
import { applyEffects, type ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, filed, image, typed } from "./fields.ts";
import type { Item } from "./item.ts";
import { tokenAppearance, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName: Kind = "Actor";
  static DEFAULT_ICON = BLANK_IMAGE;
  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: Source & { name: string; actorLink: boolean; texture: { src: string } };
  declare statuses: Set<string>;
  declare overrides: Source;
  /** The unlinked tokens that have made a synthetic actor from this one. */
  declare _dependents: Set<TokenDocument>;
  declare _basePrepared: boolean;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Actor"),
      img: image((source: Source) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Source) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "_dependents", { value: new Set() });
    this.statuses = new Set();
  }

  override get _preparesWithChildren(): boolean {
    return true;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      typesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    this._basePrepared = false;
    super.prepareData();
    if (generation === 13) return;
    if (!this._basePrepared) throw new Error("In v14 an Actor's prepareBaseData must call super.");
    this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    this._basePrepared = true;
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.overrides = {};
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    this.applyActiveEffects(...(generation === 14 ? ["initial"] : []));
  }

  applyActiveEffects(phase?: string): void {
    if (generation === 14 && !phase) throw new Error("In v14 applyActiveEffects needs its phase.");
    mergeObject(this.overrides, applyEffects(this, phase));
  }

  getRollData(): unknown {
    return this.system;
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ) {
    const effect = await (getDocumentClass("ActiveEffect") as typeof ActiveEffect).fromStatusEffect(id);
    const matches = (other: ActiveEffect) =>
      effect.id ? other.id === effect.id : other.statuses.size === 1 && other.statuses.has(id);
    const existing = this.effects.filter(matches).map((other) => other.id);
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async getTokenDocument(data: Source = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const source = mergeObject(
      { ...(this.toObject().prototypeToken as Source), actorId: this.id },
      expandObject(data),
    );
    source.name ||= this.name;
    if (source.appendNumber && !source.actorLink) {
      const scene = (context.parent as typeof game.scenes.viewed) ?? game.scenes.viewed;
      const taken = new Set(scene?.tokens.map((token) => token.name));
      let count = 1;
      while (taken.has(`${String(source.name)} (${count})`)) count += 1;
      source.name = `${String(source.name)} (${count})`;
    }
    return new (getDocumentClass("Token"))(source, context) as TokenDocument;
  }

  /** Only the tokens on the scene that this client views. */
  getActiveTokens(linked = false, document = false): unknown[] {
    const mine = (token: TokenDocument) =>
      this.token ? token === this.token : token.actorId === this.id && (token.actorLink || !linked);
    const tokens = game.scenes.viewed?.tokens.filter(mine) ?? [];
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  override async _preCreate(data: Source, options: Source, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === BLANK_IMAGE ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  override _afterChange(): void {
    super._afterChange();
    for (const item of this.items) item.render();
    for (const token of this._dependents) {
      if (token.parent?.tokens.get(token.id) === token) token._rebuildActor();
      else this._dependents.delete(token);
    }
  }
}
