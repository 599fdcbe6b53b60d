import type { Missile } from "./weapon.ts";

export const RANGE_BANDS = ["short", "medium", "long"] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

export const COVERS = ["none", "soft", "hard"] as const;
export type Cover = (typeof COVERS)[number];

/** Each band is a third of the range. Null is out of range. */
export function rangeBand(missile: Missile, inches: number): RangeBand | null {
  // The allowance keeps a shot that lands on a band's edge from falling foul of rounding.
  const third = Math.ceil((inches * 3) / missile.range - 1e-9);
  return RANGE_BANDS[Math.max(1, third) - 1] ?? null;
}

/** How many shots a round, before ammunition is counted. */
export function rateOfFire(
  missile: Missile,
  shooter: { undisturbed: boolean; shotLastRound: boolean },
): number {
  if (missile.rate === "slow") return shooter.shotLastRound ? 0 : 1;
  return missile.rate === "twice" && shooter.undisturbed ? 2 : 1;
}
