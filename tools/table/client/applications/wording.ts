import { game } from "../core/game.ts";

/** For places that take a translation key or plain words. What looks like a key has to be one. */
export function wording(text: string): string {
  return /^[A-Z]{2,}(\.[\w-]+)+$/.test(text) || game.i18n.has(text) ? game.i18n.localize(text) : text;
}
