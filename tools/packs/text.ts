import { type Language, mergedLanguage } from "../content/language.ts";

let language: Language | undefined;

/** The English wording under `RP`, so that the packs and the interface use the same names. */
export function word(...path: string[]): string {
  language ??= mergedLanguage();
  const found = ["RP", ...path].reduce<Language | string | undefined>(
    (node, key) => (typeof node === "object" ? node[key] : undefined),
    language,
  );
  if (typeof found !== "string") throw new Error(`lang/en has no RP.${path.join(".")}`);
  return found;
}

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const paragraph = (text: string): string => (text ? `<p>${escapeHtml(text)}</p>` : "");

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `fire-demon` as `Fire demon`. */
export const titleOf = (key: string): string => sentence(key.replaceAll("-", " "));
