import type { Source } from "../../shared/json.ts";
import { manifest } from "./connection.ts";
import { getProperty, mergeObject } from "./objects.ts";

const translations: Source = {};

export const i18n = {
  lang: "en",
  translations,

  has(key: string): boolean {
    return typeof getProperty(translations, key) === "string";
  },

  /** Foundry shows a missing key silently. Here it is an error too, as is asking before `i18nInit`. */
  localize(key: string): string {
    const text = getProperty(translations, key);
    if (typeof text === "string") return text;
    console.error(`Missing translation: ${key}`);
    return key;
  },

  format(key: string, data: Source = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`Missing translation value: {${name}} in ${key}`);
      return String(data[name]);
    });
  },

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(i18n.lang, { style, type });
  },
};

export async function loadTranslations(): Promise<void> {
  for (const { lang, path } of manifest.languages ?? []) {
    if (lang !== i18n.lang) continue;
    const response = await fetch(`systems/${manifest.id}/${path}`);
    mergeObject(translations, (await response.json()) as Source);
  }
}
