import { oneLine } from "../text.ts";

export interface Header {
  name: string;
  count: number | null;
  /** It held more than a name and a count. */
  partial: boolean;
}

const WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
export const COUNT = String.raw`[1-9]\d{0,3}|${WORDS.join("|")}`;
const ROLLED = String.raw`\d{0,3}(?:d|[-–])\d{1,3}(?:\+\d{1,3})?`;

const AFTER = new RegExp(
  String.raw` ?(?<!\[)[([](?:[x×] ?)?(${COUNT}|${ROLLED})[)\]]| [x×] ?(${COUNT})$`,
  "i",
);
const BEFORE = new RegExp(String.raw`^(.* )?(${COUNT}|${ROLLED})(?: ?[x×])? (?=\p{L})(?!headed|level)`, "iu");
const LONGEST = 100;

export function countOf(text: string): number | null {
  return /^\d+$/.test(text) ? Number(text) : WORDS.indexOf(text.toLowerCase()) + 1 || null;
}

/** Reads "Orcs (4):", "## Orc", "Orc x4" and "Here sleep four orcs (". */
export function readHeader(typed: string): Header {
  let name = oneLine(typed)
    .replace(/^(?:#+ |[-*>|•▶►●▪] ?|and )+/, "")
    .replace(/(?<![\s:,;.([|–—-])[\s:,;.([|–—-]+$/, "")
    .replace(/ (?:has|have|is|are|with|each)$/, "");
  let partial = false;
  const cut = (found: RegExpExecArray | null, keptNothing = false) => {
    if (!found) return;
    name = name.slice(0, found.index) + name.slice(found.index + found[0].length);
    partial ||= keptNothing;
  };

  // A key such as "12." or "3b)" numbers the room.
  cut(/^\d{1,3}[a-z]?[.):] /.exec(name), true);
  const after = AFTER.exec(name);
  const before = after ? null : BEFORE.exec(name);
  const number = after?.[1] ?? after?.[2] ?? before?.[2];
  const count = number ? countOf(number) : null;
  const counted = count !== null && /^(?:the )?$/i.test(before?.[1] ?? "");
  // "Old One Eye" and "Room 3 Guard" count nothing.
  if (!before?.[1] || /s$|men$/i.test(name)) cut(after ?? before, !counted);
  else if (count !== null) return { name, count: null, partial };

  if (name.split(" ").length > 6) cut(/^.* (?:an?|the|some) /.exec(name), true);
  cut(/^(?:an?|the) (?=\p{Ll})/iu.exec(name));
  return { name: name.slice(0, LONGEST).trim(), count, partial: partial || name.length > LONGEST };
}
