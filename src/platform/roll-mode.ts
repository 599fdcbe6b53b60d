import { isV13 } from "./system.ts";

const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** The ids of those who may see something. Null is everyone. */
export type Audience = string[] | null;

/** v14 renamed the setting and dropped "roll" from its values. */
export function storedRollMode(): string {
  // The types describe v13, which has no `messageMode`.
  return String(game.settings.get("core", (isV13() ? "rollMode" : "messageMode") as "rollMode"));
}

/** This client's choice. */
export const rollMode = (): RollMode =>
  ROLL_MODES.find((mode) => storedRollMode().startsWith(mode)) ?? "public";

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

export function audienceOf(mode: RollMode, roller: string): Audience {
  if (mode === "public") return null;
  if (mode === "self") return [roller];
  return mode === "blind" ? gmIds() : [...new Set([...gmIds(), roller])];
}

/** The fields that keep a message of this client's to its audience. */
export function privacy(audience: Audience): { whisper: string[]; blind: boolean } {
  return { whisper: audience ?? [], blind: !!audience && !audience.includes(game.user.id) };
}
