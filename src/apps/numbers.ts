import { percent, signed, t, tableWord } from "../platform/words.ts";
import { type Aim, chanceOf } from "../rules/aim.ts";
import { formulaOf, type Term } from "../rules/dice.ts";

export const termText = ({ source, value }: Term): string => `${signed(value)} ${t(`RP.Term.${source}`)}`;

export const needText = ({ need }: Pick<Aim, "need">): string => (need === null ? "–" : String(need));

/** The armor or armor class that heads a lookup's column. */
export function columnText({ column, armorClass }: Pick<Aim, "column" | "armorClass">): string {
  const value = armorClass ?? /^ac(\d)$/.exec(column)?.[1];
  return value === undefined ? tableWord(column) : t("RP.Number.armorClass", { value });
}

/** Where a target number came from, and what is added to the roll. */
export function aimText(aim: Aim): string {
  const cell = [t(`RP.Table.${aim.table}`), tableWord(aim.row), tableWord(aim.band), columnText(aim)]
    .filter(Boolean)
    .join(" › ");
  if (aim.need === null) return t(aim.immune ? "RP.Number.immune" : "RP.Number.cannot", { cell });
  const [first, ...steps] = aim.steps;
  return t("RP.Number.aim", {
    cell,
    steps: steps.length > 0 ? `${[first?.value, ...steps.map(termText)].join(" ")} = ${aim.need}` : aim.need,
    roll: [formulaOf({ faces: aim.faces, bonus: 0 }), ...aim.modifiers.map(termText)].join(" "),
    chance: percent(chanceOf(aim)),
  });
}
