import { type Fill, percent, signed, t, tableWord } from "../../platform/words.ts";
import { type Aim, chanceOf } from "../../rules/aim.ts";
import { formulaOf, type Term } from "../../rules/dice.ts";
import type { Cell } from "../../rules/table.ts";

export const DASH = "–";

export const say = (key: string, data?: Fill): string => t(`RP.Workshop.${key}`, data);

export const cellText = (cell: Cell): string => (cell === null ? DASH : String(cell));

/** The word for any row, band or column of the shipped tables. */
export function word(id: string): string {
  const known = ["Workshop.Word", "Class"]
    .map((group) => `RP.${group}.${id}`)
    .find((key) => game.i18n.has(key));
  return id && known ? t(known) : tableWord(id);
}

/** A column's heading, and its name in full. */
export function heading(id: string): { label: string; name: string } {
  const short = `RP.ArmorShort.${id}`;
  return { label: game.i18n.has(short) ? t(short) : word(id), name: word(id) };
}

/** Where a blow's numbers come from, in a sentence or two. */
export function whence(aim: Aim, names?: ReadonlyMap<string, string>): string {
  if (aim.immune) return say("Whence.immune");
  const place = [
    t(`RP.Table.${aim.table}`),
    names?.get(aim.row) ?? word(aim.row),
    word(aim.band),
    word(aim.column),
  ];
  const source = place.filter(Boolean).join(" › ");
  if (aim.need === null) return say("Whence.never", { source });
  const term = ({ source: id, value }: Term, first: boolean) =>
    `${t(`RP.Term.${id}`)} ${first ? value : signed(value)}`;
  const dice = formulaOf({ faces: aim.faces, bonus: 0 });
  return say("Whence.roll", {
    source,
    need: aim.need,
    steps: aim.steps.map((step, index) => term(step, index === 0)).join(", "),
    roll: [dice, ...aim.modifiers.map((modifier) => term(modifier, false))].join(", "),
    chance: percent(chanceOf(aim)),
  });
}
