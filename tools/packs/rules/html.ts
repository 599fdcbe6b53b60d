import type { Cell, TableId, Tables } from "../../../src/rules/table.ts";
import { escapeHtml, titleOf } from "../text.ts";

type Entry = string | Cell;

const show = (entry: Entry): string => (entry === null ? "–" : escapeHtml(String(entry)));

export const heading = (text: string): string => `<h2>${escapeHtml(text)}</h2>`;

export function signed(value: Cell): Entry {
  return value && (value > 0 ? `+${value}` : `−${-value}`);
}

/** The first entry of each row is its name. */
export function table(headings: string[], rows: Entry[][]): string {
  const head = headings.map((text) => `<th>${show(text)}</th>`).join("");
  const body = rows.map(
    ([name = "", ...cells]) =>
      `<tr><th>${show(name)}</th>${cells.map((cell) => `<td>${show(cell)}</td>`).join("")}</tr>`,
  );
  return `<table><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table>`;
}

interface Layout {
  /** The heading over the rows' names. */
  corner: string;
  /** Of a three-way table, the key whose bands are the rows. */
  only?: string;
  row?: (key: string) => string;
  column?: (id: string) => string;
  cell?: (value: Cell, column: string) => Entry;
  without?: string;
}

/** One of the shipped tables, or one key's part of it. */
export function printed(tables: Tables, id: TableId, layout: Layout): string {
  const { corner, only, row = titleOf, column = titleOf, cell = (value) => value, without } = layout;
  const columns = tables.table(id).columns.filter((name) => name !== without);
  const rows = (only ? tables.bands(id, only) : tables.keys(id)).map((key) => [
    row(key),
    ...columns.map((name) =>
      cell(only ? tables.cell(id, only, name, key) : tables.cell(id, key, name), name),
    ),
  ]);
  return table([corner, ...columns.map((name) => column(name))], rows);
}

/** A band of levels, such as `4-6`, in print. */
export const levels = (band: string): string => band.replace("-", "–");
