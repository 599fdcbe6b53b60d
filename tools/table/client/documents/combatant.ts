import type { Kind } from "../../shared/kinds.ts";
import { BLANK_IMAGE } from "../../shared/protocol.ts";
import { OWNERSHIP } from "../../shared/users.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/containers.ts";
import { BooleanField, DocumentIdField } from "../data/scalars.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { basics, image, nullableNumber, text, typed } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName: Kind = "Combatant";
  declare parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...basics(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(null),
      initiative: nullableNumber(),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    const { token } = this;
    this.name = (this._source.name as string) || token?.name || this.actor?.name || "Unknown";
    this.img = (this._source.img as string | null) ?? token?.texture.src ?? this.actor?.img ?? BLANK_IMAGE;
  }
}
