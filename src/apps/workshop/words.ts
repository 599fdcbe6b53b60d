import { type Fill, t, tableWord } from "../../platform/words.ts";
import type { Cell } from "../../rules/table.ts";

export const DASH = "–";

export const say = (key: string, data?: Fill): string => t(`RP.Workshop.${key}`, data);

export const cellText = (cell: Cell): string => (cell === null ? DASH : String(cell));

/** A column's heading, and its name in full. */
export function heading(id: string): { label: string; name: string } {
  const short = `RP.ArmorShort.${id}`;
  return { label: game.i18n.has(short) ? t(short) : tableWord(id), name: tableWord(id) };
}
