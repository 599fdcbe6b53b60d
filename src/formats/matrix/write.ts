import Papa from "papaparse";
import type { Row } from "../../rules/table.ts";
import { oneLine } from "../text.ts";
import { guardFormula } from "./keys.ts";
import { type Shape, WEAPON_MATRIX } from "./shape.ts";

export type Format = "csv" | "tsv" | "markdown";

export interface WriteOptions {
  format?: Format;
  /** Gives the headings of the key and the band. */
  shape?: Pick<Shape, "key" | "band">;
  /** Writes each row's name, where it has one, in place of its id. */
  names?: boolean;
}

/** Text that `readMatrix` reads back, ending in a line feed. No name in it runs as a spreadsheet formula. */
export function writeMatrix(
  { columns, rows }: { columns: readonly string[]; rows: readonly (Row & { name?: string })[] },
  { format = "csv", shape = WEAPON_MATRIX, names = false }: WriteOptions = {},
): string {
  const banded = rows.some(({ band }) => band);
  const label = (text: string) => {
    const guarded = guardFormula(oneLine(text));
    return format === "markdown" ? guarded.replace(/[\\|*_`<>[\]&~]/g, "\\$&") : guarded;
  };
  const keys = (key: string, band: string) => (banded ? [key, band] : [key]).map(label);
  const header = [...keys(shape.key, shape.band ?? "band"), ...columns.map(label)];
  const body = rows.map(({ key, name, band, cells }) => [
    ...keys((names && name) || key, band),
    ...cells.map((cell) => String(cell ?? "-")),
  ]);

  if (format === "markdown") {
    const rule = header.map((_, index) => (index < header.length - columns.length ? "---" : "--:"));
    return [header, rule, ...body].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
  }
  // A spreadsheet may split on either mark, and the part after it could be a formula.
  const quotes = (cell: string) => /[,;]/.test(cell);
  return `${Papa.unparse([header, ...body], { delimiter: format === "tsv" ? "\t" : ",", newline: "\n", quotes })}\n`;
}
