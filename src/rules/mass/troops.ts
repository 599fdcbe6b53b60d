import { HORSES, nearestArmor, type Suit } from "../armor.ts";
import { RuleError } from "../error.ts";
import { type Fighter, has } from "../fighter.ts";
import type { TableId, Tables } from "../table.ts";

export const TROOPS = [
  "light-foot",
  "medium-foot",
  "heavy-foot",
  "light-horse",
  "medium-horse",
  "heavy-horse",
] as const;
export type Troop = (typeof TROOPS)[number];

export const RANKS: Record<Troop, number> = {
  "light-foot": 1,
  "medium-foot": 2,
  "heavy-foot": 3,
  "light-horse": 2,
  "medium-horse": 3,
  "heavy-horse": 4,
};

const WEIGHTS = { none: "light", leather: "light", mail: "medium", plate: "heavy" } as const;
export const LARGEST_COUNT = 20;

export const isHorse = (troop: Troop): boolean => troop.endsWith("horse");

/** The next type up among foot or among horse. The heavy types have none. */
export function nextUp(troop: Troop): Troop | undefined {
  return TROOPS.find((other) => isHorse(other) === isHorse(troop) && RANKS[other] === RANKS[troop] + 1);
}

/** The troop type that follows from a fighter's armor and mount. A hide goes by its armor class. */
export function troopOfKit(fighter: Fighter): Troop {
  const { hide, worn } = fighter;
  const suit: Suit = hide ? nearestArmor(hide.armorClass) : worn.suit;
  const horse = has(fighter, "mounted") || hide?.beast || HORSES.some((column) => column === hide?.column);
  return `${WEIGHTS[suit]}-${horse ? "horse" : "foot"}`;
}

/** A cell that counts or divides. Tables can be edited, and a zero or a huge one would roll without end. */
export function countIn(tables: Tables, table: TableId, key: string, column: string, band = ""): number {
  const value = tables.number(table, key, column, band);
  if (value >= 1 && value <= LARGEST_COUNT) return value;
  const row = `${key} ${band}`.trim();
  throw new RuleError("massBadCell", { table, row, column, value, limit: LARGEST_COUNT });
}
