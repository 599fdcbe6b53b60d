import { t } from "../install/say.ts";

/** The wording of a key under `RP`. A file or an argument that fills a blank cannot command the terminal. */
export function say(key: string, data: Record<string, string | number> = {}): string {
  const plain = Object.entries(data).map(([name, value]) => [
    name,
    String(value).replaceAll(/\p{Cc}/gu, " "),
  ]);
  return t(`RP.${key}`, Object.fromEntries(plain));
}
