import type { Choices } from "./aim.ts";

export const ACTIONS = ["strike", "parry", "shoot", "hold", "withdraw"] as const;
export type Action = (typeof ACTIONS)[number];

export const APPROACHES = ["front", "charge", "flank", "rear"] as const;
export type Approach = (typeof APPROACHES)[number];

export interface Declaration extends Choices {
  round: number;
  action: Action;
  /** An id among the fighter's weapons. Empty keeps the one in hand. */
  weapon: string;
  /** The users who may see its dice. Absent: everyone. */
  seenBy?: string[];
  /** The foe who is engaged with the fighter only because of this declaration. */
  engaged?: string;
}

/**
 * What a fight remembers of one fighter. Facts carry the round that they hold in, so they lapse by
 * themselves however the round comes to change.
 */
export interface Stance {
  id: string;
  target: string;
  declared: Declaration | null;
  actedIn: number;
  movedIn: number;
  shotIn: number;
  /** The round whose blow pays for a parry. */
  forfeitIn: number;
  stunnedUntil: number;
}

/** An engagement. */
export interface Pair {
  closer: string;
  receiver: string;
  approach: Approach;
  /** Their tokens have met, so moving apart ends it. */
  touching: boolean;
  /** They were found in contact, so whoever first declares an attack is the closer. */
  assumed?: boolean;
  /** Their first round together, or 0 until blows are traded. */
  since: number;
  /** Who last held first place. */
  first: string;
  /** The GM's word on first place. */
  ruling: { round: number; first: string } | null;
}

/** Plain JSON: this is what a combat stores. Pairs stand in the order that they formed. */
export interface MeleeState {
  stances: Stance[];
  pairs: Pair[];
}

export function newStance(id: string): Stance {
  return { id, target: "", declared: null, actedIn: 0, movedIn: 0, shotIn: 0, forfeitIn: 0, stunnedUntil: 0 };
}

export function newPair(closer: string, receiver: string): Pair {
  return { closer, receiver, approach: "front", touching: false, since: 0, first: "", ruling: null };
}

export function pairKey(a: string, b: string): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}
