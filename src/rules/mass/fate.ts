export const UNBROKEN = ["fightsOn", "backHalfMove", "backMove", "retreats"] as const;

/** These take a unit out of the battle. Each is also the id of a status. */
export const BROKEN = ["routs", "surrenders"] as const;
export type Broken = (typeof BROKEN)[number];

/** From best to worst, one for each step of the margin. */
export const RESULTS = [...UNBROKEN, ...BROKEN] as const;
export type Result = (typeof RESULTS)[number];

export type Fate = Result | "destroyed" | "down";

export const isBroken = (fate: Fate): fate is Broken => BROKEN.some((broken) => broken === fate);
