import { keepEffectsOnItems } from "../platform/effects.ts";
import { SystemActor, SystemToken } from "./actor.ts";
import { SystemEffect, SystemItem } from "./item.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.Token.documentClass = SystemToken;
  CONFIG.ActiveEffect.documentClass = SystemEffect;
  keepEffectsOnItems();
}
