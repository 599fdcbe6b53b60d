import { oneLine } from "../text.ts";
import { findLabels } from "./labels.ts";

const RULE = /^[\s|:+=-]*$/;
const COUNT = /^(?:no\.?|#|number|count|qty)$/i;
const WIDEST = 40;
const LONGEST_HEADING = 30;

/** Writes each row of a table of monsters as a line of labeled fields. Other lines pass as they are. */
export function withoutTables(text: string): string {
  let headings: string[] = [];
  const lines = text.split("\n").flatMap((line) => {
    if (/[|\t]/.test(line) && RULE.test(line)) return [];
    const cells = cellsOf(line);
    if (isHeader(cells)) {
      headings = cells;
      return [];
    }
    // Only bars and tabs can mark an empty cell, so a row set out with spaces must be full.
    const fits = /[|\t]/.test(line) ? cells.length > 2 : cells.length === headings.length;
    if (headings.length > 0 && fits) return `\n${labeled(cells, headings)}`;
    if (!line.trim()) headings = [];
    return line;
  });
  return lines.join("\n");
}

function cellsOf(line: string): string[] {
  const cells = /[|\t]/.test(line) ? line.replace(/^ *\|/, "").split(/[|\t]/) : line.trim().split(/\s{2,}/);
  return cells.map(oneLine);
}

function isHeader(cells: string[]): boolean {
  if (cells.length < 3 || cells.length > WIDEST) return false;
  if (cells.some((cell) => cell.length > LONGEST_HEADING || /(?<!thac)\d/i.test(cell))) return false;
  const kinds = cells.map((cell) => findLabels(`${cell.replaceAll("*", "")}:`)[0]?.kind);
  return kinds.includes("armorClass") && kinds.includes("hitDice") && (!kinds[0] || kinds[0] === "other");
}

function labeled([name = "", ...cells]: string[], [, ...headings]: string[]): string {
  const at = headings.findIndex((heading, index) => COUNT.test(heading) && /^\d+$/.test(cells[index] ?? ""));
  const fields = cells.flatMap((cell, index) => {
    const heading = headings[index];
    return index === at || /^[-–—]*$/.test(cell) ? [] : heading ? `${heading}: ${cell}` : cell;
  });
  return `${name}${at < 0 ? "" : ` (${cells[at]})`}: ${fields.join("; ")}`;
}
