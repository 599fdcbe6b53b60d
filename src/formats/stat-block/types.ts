import type { Suit } from "../../rules/armor.ts";
import type { RuleError } from "../../rules/error.ts";

/** One monster entry. Whatever the text does not give is null or empty. */
export interface StatBlock {
  /** Singular, and empty if the entry has none. */
  name: string;
  /** How many there are: as stated, or else one for each listed hit point total, or else 1. */
  count: number;
  /** Descending, in the published numbering (shield 8, leather 7). */
  armorClass: number | null;
  hitDice: HitDice | null;
  /** As listed. A single figure stands for every one of `count`. */
  hitPoints: number[];
  /** In inches: 90' is 9. */
  move: number | null;
  fly: number | null;
  attacks: Attack[];
  /** Null unless a suit or a shield is named. */
  armor: NamedArmor | null;
  save: Save | null;
  morale: Morale | null;
  /** "silver" means silver or magic. */
  hurtBy: "any" | "silver" | "magic";
  /** Each piece that was not wholly understood, as typed and in order. */
  unread: string[];
  /** What was assumed. Show these beside the result. */
  warnings: RuleError[];
}

export interface HitDice {
  /** 0.5 for half a die, and 0 for a creature with only `plus` hit points. */
  dice: number;
  plus: number;
}

export interface Attack {
  /** Singular, without its plus. Empty if the entry gives only a number or only damage. */
  name: string;
  /** How many times a round. */
  count: number;
  /** Passes `readDice`. "1d6" if none is given, and "0" if the hit has only an effect, such as paralysis. */
  damage: string;
  /** The listed weapon that it fights as. Null for a claw, a bite or an unnamed "weapon". */
  weapon: string | null;
  missile: boolean;
  /** Negative if it is cursed. */
  magic: number;
  /** Apart from its magic. */
  toHit: number;
  silver: boolean;
  /** Attacks with the same number are made together. 0 is the usual routine; each "or" starts the next. */
  option: number;
}

export interface NamedArmor {
  suit: Suit;
  shield: boolean;
  suitMagic: number;
  shieldMagic: number;
}

export interface Save {
  class: "fighter" | "cleric" | "magic-user" | "thief" | "dwarf" | "elf" | "halfling";
  /** 0 for a normal man. */
  level: number;
}

export interface Morale {
  /** As printed: the creature holds on this or less. */
  score: number;
  scale: "2d6" | "2d10" | "percent";
  /** The same in this game's terms: it holds on this or more on 2d6. */
  holdsOn: number;
}

/** What a reader made of a field's value. */
export interface Reading<Value> {
  value: Value;
  /** How many characters it used. */
  length: number;
  /** Some of those were passed over or guessed at, so the field belongs in the notes too. */
  partial?: boolean;
  warning?: RuleError | undefined;
}
