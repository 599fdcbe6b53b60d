import { orRefusal, RuleError } from "../rules/error.ts";

export type Fill = Record<string, string | number>;

/** Plain text: whoever puts it in a page escapes it. */
export function t(key: string, data?: Fill): string {
  if (!data) return game.i18n.localize(key);
  return game.i18n.format(
    key,
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])),
  );
}

/** Labels for a select, from the keys under `prefix`. */
export function labels(prefix: string, ids: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, t(`${prefix}.${id}`)]));
}

const TABLE_WORDS = ["Weapon", "Armor", "Band", "Troop", "Fantasy", "Class", "Save", "Workshop.Word"];

/** The word for a row, a band or a column of the shipped tables. Any other key stays as it is. */
export function tableWord(key: string): string {
  const known = TABLE_WORDS.map((group) => `RP.${group}.${key}`).find((word) => game.i18n.has(word));
  return key && known ? t(known) : key;
}

export const signed = (value: number): string => `${value < 0 ? "−" : "+"}${Math.abs(value)}`;

/** Rounding never turns a chance into a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (Math.abs(chance * 100 - whole) < 1e-7 || (whole > 0 && whole < 100)) return `${whole}%`;
  return whole === 0 ? "<1%" : ">99%";
}

export const listOf = (words: Iterable<string>): string => game.i18n.getListFormatter().format(words);

export function explain({ code, data }: Pick<RuleError, "code" | "data">): string {
  const table = `RP.Table.${data["table"]}`;
  return t(`RP.Error.${code}`, game.i18n.has(table) ? { ...data, table: t(table) } : data);
}

/** A view or else why there is none, since a hole in a homebrew table must not keep a window from opening. */
export const orProblem = <View>(make: () => View): View | { problem: string } =>
  orRefusal(make, (refusal) => ({ problem: explain(refusal) }));

/** Notices are drawn as HTML, and the text may hold a name. */
export function notify(level: "info" | "warn", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}

/** Runs a user's action and tells them of a refusal. Resolves to whether it went through. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    notify("warn", explain(error));
    return false;
  }
}
