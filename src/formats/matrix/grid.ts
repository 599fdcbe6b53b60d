import Papa from "papaparse";
import { RuleError } from "../../rules/error.ts";
import { oneLine, plainLineEnds } from "../text.ts";

/** In characters: room for some twenty thousand weapons. */
export const MATRIX_LIMIT = 1_000_000;

export const DELIMITERS = ["\t", ",", ";", "|", "  "] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export interface Line {
  /** Counted from 1 with blank rows included, as a spreadsheet does. */
  number: number;
  /** Trimmed, and without empty cells at the end. */
  cells: string[];
  badQuote: boolean;
}

export function checkedText(text: string): string {
  if (text.length > MATRIX_LIMIT) throw new RuleError("matrixTooLong", { limit: MATRIX_LIMIT });
  return plainLineEnds(text);
}

/** The rows that hold anything. */
export function splitLines(text: string, delimiter: Delimiter): Line[] {
  const { rows, badQuotes } = splitRows(text, delimiter);
  return rows.flatMap((row, index) => {
    const cells = row.map(oneLine);
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? [{ number: index + 1, cells, badQuote: badQuotes.has(index) }] : [];
  });
}

function splitRows(text: string, delimiter: Delimiter): { rows: string[][]; badQuotes: Set<unknown> } {
  if (delimiter === "|" || delimiter === "  ") {
    const split = delimiter === "|" ? markdownCells : (line: string) => line.trim().split(/\s{2,}/);
    return { rows: text.split("\n").map(split), badQuotes: new Set() };
  }
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return { rows: data, badQuotes: new Set(errors.map(({ row }) => row)) };
}

function markdownCells(line: string): string[] {
  if (/^[\s|:+=-]*$/.test(line) && /[-=]{2}|:-|-:/.test(line)) return [];
  if (/^\s*(?:```|~~~)/.test(line)) return [];
  return line
    .replace(/^\s*\|/, "")
    .split(/(?<!\\)\|/)
    .map((cell) =>
      cell
        .trim()
        .replace(/^(\*\*|__|[*_`])(.+)\1$/, "$2")
        .replace(/\\([^\w\s])/g, "$1"),
    );
}
