export { type Advice, adviceFor, type Knowledge, type Prospect, type WeaponAdvice } from "./advice.ts";
export { type DuelOdds, duelOdds, MOST_HIT_POINTS } from "./duel-odds.ts";
export { type RoundOdds, roundOdds } from "./round-odds.ts";
