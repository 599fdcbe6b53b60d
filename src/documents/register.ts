import { keepEffectsOnItems } from "../platform/effects.ts";
import { SystemActor } from "./actor.ts";
import { SystemEffect } from "./effect.ts";
import { SystemItem } from "./item.ts";
import { SystemToken } from "./token.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.Token.documentClass = SystemToken;
  CONFIG.ActiveEffect.documentClass = SystemEffect;
  keepEffectsOnItems();
}
