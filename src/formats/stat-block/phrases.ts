/** A full stop that closes no abbreviation, or a blank line. */
export const SENTENCE_END =
  /(?<!(?<![\p{L}\d'])(?:vs|ft|no|in|st|mr|lvl|hvy|lt|\p{L}))[.!?]["')]?(?:\s|$)|\n\n/iu;

/** Up to the end of the sentence, or of the parentheses that the text stands in. */
export function firstSentence(text: string): string {
  const [sentence = ""] = text.split(SENTENCE_END, 1);
  let depth = 0;
  for (const { 0: mark, index } of sentence.matchAll(/[()]/g)) {
    depth += mark === "(" ? 1 : -1;
    if (depth < 0) return sentence.slice(0, index);
  }
  return sentence;
}

/** Splits at a sticky pattern, but not inside parentheses. */
export function splitOutside(text: string, mark: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")") depth = Math.max(0, depth - 1);
    mark.lastIndex = at;
    if (depth > 0 || at < start || !mark.test(text)) continue;
    parts.push(text.slice(start, at));
    start = mark.lastIndex;
  }
  return [...parts, text.slice(start)];
}
