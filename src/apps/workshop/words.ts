import { type Fill, t, tableWord } from "../../platform/words.ts";
import type { Aim } from "../../rules/aim.ts";
import type { Cell } from "../../rules/table.ts";
import { aimText } from "../numbers.ts";

export const DASH = "–";

export const say = (key: string, data?: Fill): string => t(`RP.Workshop.${key}`, data);

export const cellText = (cell: Cell): string => (cell === null ? DASH : String(cell));

/** The word for any row, band or column of the shipped tables. */
export function word(id: string): string {
  const known = ["Workshop.Word", "Class", "Save"]
    .map((group) => `RP.${group}.${id}`)
    .find((key) => game.i18n.has(key));
  return id && known ? t(known) : tableWord(id);
}

/** A column's heading, and its name in full. */
export function heading(id: string): { label: string; name: string } {
  const short = `RP.ArmorShort.${id}`;
  return { label: game.i18n.has(short) ? t(short) : word(id), name: word(id) };
}

/** Where a blow's numbers come from, with a homebrew row under the name that it was given. */
export const whence = (aim: Aim, names: ReadonlyMap<string, string>): string =>
  aimText({ ...aim, row: names.get(aim.row) ?? word(aim.row) });
