import { type Language, mergedLanguage } from "../content/language.ts";

const LANGUAGE = mergedLanguage();

/** The wording of a key under `RP`, with its blanks filled. */
export function say(key: string, data: Record<string, string | number> = {}): string {
  const found = `RP.${key}`
    .split(".")
    .reduce<Language[string] | undefined>(
      (node, part) => (typeof node === "object" ? node[part] : undefined),
      LANGUAGE,
    );
  if (typeof found !== "string") throw new Error(`RP.${key} has no wording`);
  // A file or an argument could otherwise send commands to the terminal.
  const fill = (blank: string, name: string) => String(data[name] ?? blank).replaceAll(/\p{Cc}/gu, " ");
  return found.replaceAll(/\{(\w+)\}/g, fill);
}
