import type { RuleError } from "../../rules/error.ts";
import { oneLine } from "../text.ts";
import type { Kind, Label } from "./labels.ts";
import { firstSentence, SENTENCE_END, splitOutside } from "./phrases.ts";
import type { Entry, Span } from "./split.ts";
import type { Reading } from "./types.ts";

type Reader<Value> = (value: string) => Reading<Value> | null;

interface Field extends Label {
  /** Where the next field starts. */
  limit: number;
  /** It stands in a sentence after the figures, as in "The chief has hp 12". */
  inProse: boolean;
}

// A reader sees this much of a value, which bounds its work. The rest goes to the notes.
const LONGEST_VALUE = 1000;
const MOST_OF_A_KIND = 5;
// Loose pieces go on to another line only after a comma, or if that line has dice in it.
const OTHER_LINE = /(?<![,;])\n(?!.*\d[d-]\d)/;
const PROSE = new RegExp(String.raw`(?:${SENTENCE_END.source})[^\n]{0,200}\p{L}[ :(]{1,3}$`, "iu");

/** An entry's fields. Text is unread until a reader accounts for it, so nothing can be lost by oversight. */
export class Fields {
  readonly warnings: RuleError[] = [];
  readonly #typed: string;
  readonly #plain: string;
  readonly #entry: Entry;
  readonly #fields: Field[];
  /** What follows each value, up to the next label. */
  readonly #rests: Span[] = [];
  #understood: (Span & { kind?: Kind })[] = [];

  constructor(typed: string, plain: string, entry: Entry) {
    this.#typed = typed;
    this.#plain = plain;
    this.#entry = entry;
    let inProse = false;
    this.#fields = entry.labels.map((label, index, all) => {
      const gap = plain.slice(Math.max(all[index - 1]?.end ?? label.start, label.start - 300), label.start);
      inProse = PROSE.test(gap) || (inProse && !gap.includes("\n"));
      return { ...label, limit: all[index + 1]?.start ?? entry.end, inProse };
    });
  }

  /** The first field of a kind that can be read. Any others stay unread. */
  read<Value>(kind: Kind, reader: Reader<Value>): Value | null {
    return this.#values(kind, reader).next().value ?? null;
  }

  readEvery<Value>(kind: Kind, reader: Reader<Value>): Value[] {
    return [...this.#values(kind, reader)];
  }

  /** Pieces with no label between the fields read so far, such as "F3" and "chain mail". Only whole ones count. */
  readLoose<Value>(kind: Kind, reader: Reader<Value>, most = Infinity): Value[] {
    const values: Value[] = [];
    for (const rest of this.#rests) {
      const [line = ""] = firstSentence(this.#plain.slice(rest.start, rest.end)).split(OTHER_LINE, 1);
      let end = rest.start - 1;
      for (const piece of splitOutside(line, /[,;]|\n(?=\p{Lu})/uy)) {
        const start = end + 1;
        end = start + piece.length;
        const text = piece.trim();
        const reading = start > rest.start && values.length < most ? reader(text) : null;
        if (!reading || reading.partial || reading.length < text.length) continue;
        this.#understood.push({ start, end, kind });
        values.push(reading.value);
      }
    }
    return values;
  }

  understood(span: Span): void {
    this.#understood.push(span);
  }

  doubt(...kinds: Kind[]): void {
    this.#understood = this.#understood.filter(({ kind }) => !kind || !kinds.includes(kind));
  }

  unread(): string[] {
    const { start, end, header } = this.#entry;
    const ends = new Map(this.#understood.map((span) => [span.start, span.end]));
    const labels = this.#fields.filter(({ inProse }) => !inProse).map((field) => field.start);
    const cuts = [...new Set([start, header.start, header.end, ...labels, ...ends.keys(), end])];
    return cuts
      .sort((a, b) => a - b)
      .flatMap((from, index) => this.#typed.slice(ends.get(from) ?? from, cuts[index + 1] ?? 0).split("\n\n"))
      .map(trimmed)
      .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  }

  *#values<Value>(kind: Kind, reader: Reader<Value>): Generator<Value, undefined> {
    const fields = this.#fields.filter((field) => field.kind === kind && !field.inProse);
    for (const { start, end, limit } of fields.slice(0, MOST_OF_A_KIND)) {
      const reading = reader(this.#plain.slice(end, Math.min(limit, end + LONGEST_VALUE)));
      if (!reading) continue;
      // A remark that hangs on the value, as in "ML 8 (10 with chief)", means nothing without it.
      const rest = this.#plain.slice(end + reading.length, limit);
      const whole =
        /^[ \]]*(?:[),;\n]|\.(?!\d)|[ (-]*$)/.test(rest.slice(0, 20)) && reading.length < LONGEST_VALUE;
      if (whole && !reading.partial) this.#understood.push({ start, end: end + reading.length, kind });
      if (whole) this.#rests.push({ start: end + reading.length, end: Math.min(limit, end + LONGEST_VALUE) });
      if (reading.warning) this.warnings.push(reading.warning);
      yield reading.value;
    }
  }
}

/** Without the marks that joined the piece to its neighbors. */
function trimmed(piece: string): string {
  const text = oneLine(piece)
    .replace(/^[\s,;.:)\]|•▶►●▪]+/, "")
    .replace(/(?<![\s,;([|•▶►●▪])[\s,;([|•▶►●▪]+$/, "");
  return /[([]/.test(text) ? text : text.replace(/[)\]]\.?$/, "");
}
