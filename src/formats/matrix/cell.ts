import { RuleError } from "../../rules/error.ts";
import type { Cell } from "../../rules/table.ts";
import { excerpt, plainDashes, plainLetters } from "../text.ts";
import { checkedText, splitLines } from "./grid.ts";

const DASH = /^(?:'?-{1,3}|n\/a)$/i;
// "7+" is how some tables print a target, and "7.0" is how some spreadsheets save one.
const WHOLE = /^'?([+-]?) ?(\d{1,9})(?:[.,]00?)?\+?$/;

export function isCell(text: string): boolean {
  const plain = plainDashes(plainLetters(text));
  return DASH.test(plain) || WHOLE.test(plain);
}

export function readCell(text: string, place: Record<"row" | "column", string | number>): Cell {
  if (!text) throw new RuleError("matrixEmptyCell", place);
  const plain = plainDashes(plainLetters(text));
  if (DASH.test(plain)) return null;
  const [, sign, digits] = WHOLE.exec(plain) ?? [];
  if (!digits) throw new RuleError("matrixBadCell", { ...place, value: excerpt(text) });
  return sign === "-" ? 0 - Number(digits) : Number(digits);
}

/** A rectangle of bare cells, as copied from a spreadsheet, a Markdown table or a page of numbers. */
export function readBlock(text: string): Cell[][] {
  const plain = checkedText(text);
  const delimiter = (["\t", "|", ";", ","] as const).find((mark) => plain.includes(mark));
  const lines = [...splitLines(delimiter ? plain : plain.replaceAll(" ", "  "), delimiter ?? "  ")];
  if (lines.length === 0) throw new RuleError("matrixEmpty");
  const width = lines.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return lines.map(({ number, cells }) =>
    Array.from({ length: width }, (_, index) =>
      readCell(cells[index] ?? "", { row: number, column: index + 1 }),
    ),
  );
}
