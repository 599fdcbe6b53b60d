import { capitalized } from "../text.ts";

// The first that fits is used. Each keeps the letters that it does not change, and so their case.
const ENDINGS: [plural: RegExp, singular: string][] = [
  [/(?<!\b(?:o|a|speci|abdo|ye))men$/i, "man"],
  [/(?<=\b[ml])ice$/i, "ouse"],
  [/(?<=\bt)eeth$/i, "ooth"],
  [/(?<=\bf)eet$/i, "oot"],
  [/(?<=\bg)eese$/i, "oose"],
  [/(?<=\box)en$/i, ""],
  [/(?<=wol|el|dwar|thie|hoo|cal|hal)ves$/i, "f"],
  [/(?<=kni|wi)ves$/i, "fe"],
  [/(?<=sta)ves$/i, "ff"],
  [/(?<=zombie|[pn]ixie|brownie|faerie|genie|kelpie|valkyrie|selkie|magpie)s$/i, ""],
  [/ies$/i, "y"],
  [/(?<=ss|sh|ch|[no]x|hero|octopus|walrus|pegasus)es$/i, ""],
  [/(?<=\p{L}{2})(?<!s|u|i|cyclop|tricerato?p|rhinocero|chao|\bga)s$/iu, ""],
];

/** Changes the head of the phrase: "Men-at-arms", "Rats, giant", "Priests of Chaos". */
export function singular(phrase: string): string {
  const end = phrase.search(/,| \(|[ -](?:of|at|with|in|from|on|the)[ -]|$/i);
  const head = phrase.slice(0, end);
  const [plural, ending] = ENDINGS.find(([pattern]) => pattern.test(head)) ?? [/$/, ""];
  const changed = head.replace(plural, (typed) => {
    if (typed === typed.toUpperCase()) return ending.toUpperCase();
    return /^\p{Lu}/u.test(typed) ? capitalized(ending) : ending;
  });
  return changed + phrase.slice(end);
}
