import type { ClassId } from "../fighter.ts";

/** A class limit that is broken. Its wording is `RP.Limit.<id>`. It warns, and never blocks. */
export type Limit = "edged" | "daggerOnly" | "noArmor";

export function weaponLimit(
  id: ClassId | null,
  weapon: { kind: string; edged: boolean; natural: boolean },
): Limit | null {
  if (weapon.natural) return null;
  if (id === "cleric" && weapon.edged) return "edged";
  return id === "magic-user" && weapon.kind !== "dagger" ? "daggerOnly" : null;
}

export const armorLimit = (id: ClassId | null): Limit | null => (id === "magic-user" ? "noArmor" : null);
