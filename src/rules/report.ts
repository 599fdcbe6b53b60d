import type { Precedence } from "./reach.ts";
import type { Approach } from "./state.ts";
import type { Blow } from "./strike.ts";

export interface Opening extends Precedence {
  closer: string;
  receiver: string;
  approach: Approach;
  firstRound: boolean;
}

/** Something that a fighter did or suffered in place of a blow. Its wording is `RP.Note.<note>`. */
export interface Note {
  fighter: string;
  note:
    | "hold"
    | "withdraw"
    | "stunned"
    | "surprised"
    | "unarmed"
    | "forfeit"
    | "noParry"
    | "reloading"
    | "noAmmunition"
    | "outOfRange"
    | "intoMelee";
}

/** What happened in one knot. Plain JSON: a card stores it. */
export interface Report {
  openings: Opening[];
  blows: Blow[];
  notes: Note[];
}
