import { ID } from "../platform/system.ts";
import type { MeleeState } from "../rules/state.ts";

// The melee is written whole, so a stalled GM's write that arrives late would put all of it back.
// Each write is therefore stamped, and a client keeps the newest that it has seen.

interface Stamped {
  state: MeleeState;
  at: number;
}

const seen = new WeakMap<Combat.Stored, Stamped>();

function newest(combat: Combat.Stored): Stamped {
  const { melee, meleeAt: at = 0 } = combat.flags[ID] ?? {};
  const known = seen.get(combat);
  if (melee && known && at < known.at) return known;
  const found = { state: { stances: [], pairs: [], ...melee }, at };
  seen.set(combat, found);
  return found;
}

export const storedMelee = (combat: Combat.Stored): MeleeState => newest(combat).state;

/** Whether a late write has replaced a newer melee. Ask at every update, so that none goes unseen. */
export const isSetBack = (combat: Combat.Stored): boolean =>
  newest(combat).at > (combat.flags[ID]?.meleeAt ?? 0);

/** The fields of an update that stores a melee. The stamp rises even if this client's clock is slow. */
export const meleeFields = (combat: Combat.Stored, state: MeleeState) => ({
  [`flags.${ID}.melee`]: state,
  [`flags.${ID}.meleeAt`]: Math.max(Date.now(), newest(combat).at + 1),
});
