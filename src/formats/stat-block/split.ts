import type { Kind, Label } from "./labels.ts";
import { SENTENCE_END } from "./phrases.ts";

export interface Span {
  start: number;
  end: number;
}

export interface Entry extends Span {
  /** Where the name and the count stand. */
  header: Span;
  labels: Label[];
}

interface Opening {
  /** The index of the entry's first label. */
  first: number;
  header: Span | null;
}

// How far above an armor class the name is looked for, in labels and in characters.
const MOST_LABELS = 12;
const MOST_TEXT = 1500;

const CORE = new Set<Kind | undefined>(["armorClass", "ascending", "hitDice"]);
const STATS = new Set<Kind | undefined>([...CORE, "hitPoints", "move", "attacks"]);

/** Cuts the text into entries with no gap between them. Each has an armor class or hit dice. */
export function splitEntries(plain: string, labels: Label[]): Entry[] {
  const openings: Opening[] = [];
  let seen = new Set<Kind | undefined>();
  let floor = 0;
  labels.forEach(({ kind }, index) => {
    if (CORE.has(kind)) {
      const opening = findOpening(plain, labels, index, floor);
      if (openings.length === 0 || opensAnother(plain, labels, index, opening, seen)) {
        openings.push(opening);
        seen = new Set(labels.slice(opening.first, index).map((label) => label.kind));
        floor = index + 1;
      }
    }
    seen.add(kind);
  });
  const headers = openings.map(({ first, header }) => {
    const start = labels[first]?.start ?? 0;
    return header ?? { start, end: start };
  });
  return headers.map((header, index) => ({
    start: index === 0 ? 0 : header.start,
    end: headers[index + 1]?.start ?? plain.length,
    header,
    labels: labels.slice(openings[index]?.first, openings[index + 1]?.first),
  }));
}

/** Goes back from an armor class or hit dice, over fields such as Frequency, to the name. */
function findOpening(plain: string, labels: Label[], anchor: number, floor: number): Opening {
  const passed = new Set<Kind>();
  let first = floor === 0 ? Math.max(0, anchor - MOST_LABELS) : anchor;
  for (let index = anchor; index >= Math.max(floor, anchor - MOST_LABELS); index--) {
    const { kind, start } = labels[index]!;
    if (kind !== "other" && passed.has(kind)) break;
    passed.add(kind);
    const from = Math.max(labels[index - 1]?.end ?? 0, start - MOST_TEXT);
    const gap = plain.slice(from, start);
    const header = findHeader(gap, index === 0);
    if (header) return { first: index, header: { start: from + header.start, end: from + header.end } };
    if (floor > 0 && first === anchor && gap.includes("\n\n")) first = index;
  }
  return { first, header: null };
}

/** "AC 2 when curled up" is a remark. An entry has a name, or a run of figures of its own. */
function opensAnother(
  plain: string,
  labels: Label[],
  index: number,
  { first, header }: Opening,
  seen: Set<Kind | undefined>,
): boolean {
  const [{ kind, start, end }, next] = [labels[index]!, labels[index + 1]];
  const startsLine = /\n[ >*-]{0,4}$/.test(plain.slice(Math.max(0, start - 5), start));
  const inline = header && first === index ? plain.slice(header.start, start) : "";
  const named = /: {0,3}$/.test(inline);
  if (!seen.has(kind)) return named && plain[(header?.start ?? 0) - 1] === "\n" && kind !== "ascending";
  const paired = STATS.has(next?.kind) && next?.kind !== kind && (next?.start ?? 0) - end < 80;
  return header ? named || paired || startsLine : paired && (startsLine || seen.has(next?.kind));
}

/** The name in the text before a label. Unless that text opens the page, it begins with another field's value. */
function findHeader(gap: string, opensPage: boolean): Span | null {
  const lineStart = gap.lastIndexOf("\n") + 1;
  const line = gap.slice(lineStart);
  const lines = [...gap.slice(0, lineStart).matchAll(/^.+/gm)].filter(
    ({ 0: text, index }) => (index > 0 || opensPage) && /[\p{L}\d]/u.test(text),
  );
  // A name may be wrapped, as in "Hobgoblin" and then "guards (3):".
  const above = lines.find(({ 0: text, index }) => index + text.length + 1 === lineStart);
  if (above && isTitle(above[0], "") && /^[\p{Ll}(][^.,;]*: ?$/u.test(line))
    return { start: above.index, end: gap.length };
  const start = inlineStart(line, lineStart > 0 || opensPage);
  if (start !== null) return { start: lineStart + start, end: gap.length };
  const title =
    lines.findLast((found, at) => isTitle(found[0], lines[at + 1]?.[0] ?? "")) ??
    lines
      .slice(-1)
      .find(({ 0: text, index }) => text.endsWith(":") || index === 0 || gap[index - 2] === "\n");
  return title ? { start: title.index, end: title.index + title[0].length } : null;
}

function inlineStart(line: string, ownLine: boolean): number | null {
  const introduces = /[:(] {0,3}$/.test(line);
  const name = line.slice(0, line.search(/[\p{L}\d][^\p{L}\d]*$/u));
  const breaks = introduces && !ownLine ? String.raw`|[;)]\s|,\s` : "";
  const last = [...name.matchAll(new RegExp(SENTENCE_END.source + breaks, "giu"))].at(-1);
  // A key such as "12." ends no sentence.
  const keyed = ownLine && /^\d{1,3}[a-z]?$/.test(line.slice(0, last?.index));
  const start = last && !keyed ? last.index + last[0].length : ownLine ? 0 : null;
  if (start === null) return null;
  // The tail of a wrapped line, such as "spear, D 1-6" or "(30'), ", is no name.
  const rest = line.slice(start);
  const wrapped = !introduces && !last && /^[\p{Ll}\d(].*[,;] ?$/u.test(rest) && !/^\d+ \p{L}/u.test(rest);
  return /\p{L}/u.test(rest) && !wrapped ? start : null;
}

function isTitle(line: string, next: string): boolean {
  if (/^#+ /.test(line)) return true;
  const short = line.length < 80 && line.split(" ").length <= 7;
  return (
    short && /\p{L}/u.test(line) && !/^\p{Ll}|^\(|[.,;!]$|\d['"]|: ./u.test(line) && !/^\p{Ll}/u.test(next)
  );
}
