export const ID = "reach-and-parry";

/** The address of one of our templates: `template("board/header")`. */
export const template = (name: string): string => `systems/${ID}/templates/${name}.hbs`;

export const isV13 = (): boolean => game.release.generation < 14;

/** What puts a new token on the level that this user views. Scenes have levels from v14. */
export function onViewedLevel(): object {
  const { level } = canvas as { level?: { id: string } | null };
  return level ? { level: level.id } : {};
}
