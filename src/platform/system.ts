export const ID = "reach-and-parry";

/** The address of one of our templates: `template("board/header")`. */
export const template = (name: string): string => `systems/${ID}/templates/${name}.hbs`;

export const isV13 = (): boolean => game.release.generation < 14;
