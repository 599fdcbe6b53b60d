import { oneOf } from "../../src/rules/one-of.ts";
import { readCsv } from "../content/csv.ts";

/** One row of a source file. A mistake in it stops the build and says where it is. */
export class Line {
  readonly #file: string;
  readonly #cells: Record<string, string>;

  constructor(file: string, cells: Record<string, string>) {
    this.#file = file;
    this.#cells = cells;
  }

  /** The first cell. */
  get key(): string {
    return Object.values(this.#cells)[0] ?? "";
  }

  /** Blank if the file has no such column. */
  text(column: string): string {
    return this.#cells[column] ?? "";
  }

  /** A blank cell is a mistake unless there is a fallback. */
  number(column: string, fallback?: number): number {
    const text = this.text(column);
    const value = text ? Number(text) : fallback;
    if (value === undefined || Number.isNaN(value)) throw this.fault(`${column} needs a number`);
    return value;
  }

  yes(column: string): boolean {
    return this.choice(column, ["", "no", "yes"]) === "yes";
  }

  /** A blank cell is the first choice. */
  choice<const Id extends string>(column: string, ids: readonly Id[]): Id {
    const text = this.text(column);
    const id = text ? oneOf(ids, text) : ids[0];
    if (id === undefined) throw this.fault(`${column} cannot be "${text}"`);
    return id;
  }

  /** Entries divided by semicolons. */
  list(column: string): string[] {
    return this.text(column)
      .split(";")
      .map((entry) => entry.trim())
      .filter(Boolean);
  }

  fault(message: string): Error {
    return new Error(`packs/${this.#file}, ${this.key}: ${message}`);
  }
}

export const readLines = (file: string): Line[] => readCsv(file).map((cells) => new Line(file, cells));

export const byKey = (lines: Line[]): Map<string, Line> => new Map(lines.map((line) => [line.key, line]));
