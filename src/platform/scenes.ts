import { isV13 } from "./system.ts";

/** What puts a new token on the level that this user views. Scenes have levels from v14. */
export function onViewedLevel(): object {
  const { level } = canvas as { level?: { id: string } | null };
  return level ? { level: level.id } : {};
}

/** Changes the actor of an unlinked token that is about to be created. */
export function setDelta(token: TokenDocument.Implementation, delta: object): void {
  // v13 has built the delta as a document by now. v14 takes it as data.
  const target: { updateSource(changes: never): unknown } | null = isV13() ? token.delta : token;
  target?.updateSource((isV13() ? delta : { delta }) as never);
}

/** The address of a scene's map, which v14 keeps on its first level. */
export const mapOf = (scene: { toObject(): object }): unknown =>
  foundry.utils.getProperty(scene.toObject(), isV13() ? "background.src" : "levels.0.background.src");
