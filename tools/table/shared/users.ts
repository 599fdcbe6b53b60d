import { asSource, type Source } from "./json.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** The seats at the table, by the name that `?user=` takes. */
export const SEATS = {
  gm: { name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#b5482f" },
  gm2: { name: "Gamemaster 2", role: ROLES.GAMEMASTER, color: "#8a5a2b" },
  player: { name: "Player 1", role: ROLES.PLAYER, color: "#2f6fb5" },
  player2: { name: "Player 2", role: ROLES.PLAYER, color: "#2f8f5b" },
  player3: { name: "Player 3", role: ROLES.PLAYER, color: "#8552b8" },
  player4: { name: "Player 4", role: ROLES.PLAYER, color: "#b08a1e" },
  player5: { name: "Player 5", role: ROLES.PLAYER, color: "#1e97a0" },
} as const;

export type Seat = keyof typeof SEATS;

export const isSeat = (name: string): name is Seat => Object.hasOwn(SEATS, name);

export const userId = (seat: string): string => seat.padEnd(16, "0");

/** A player's level of ownership of a document. */
export function levelOf(source: Source, id: string): number {
  const ownership = asSource(source.ownership);
  return Number(ownership[id] ?? ownership.default ?? OWNERSHIP.NONE);
}
