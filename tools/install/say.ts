import { type Language, mergedLanguage } from "../content/language.ts";

export function t(key: string, data: Record<string, string | number> = {}): string {
  let found: Language | string | undefined = mergedLanguage();
  for (const step of key.split(".")) found = typeof found === "object" ? found[step] : undefined;
  return (typeof found === "string" ? found : key).replace(/\{(\w+)\}/g, (_, name) => String(data[name]));
}
