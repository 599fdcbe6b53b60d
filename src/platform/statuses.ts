import { CONDITIONS } from "../rules/fighter.ts";
import { BROKEN } from "../rules/mass/fate.ts";
import { ID } from "./system.ts";

export const deadStatus = (): string => CONFIG.specialStatusEffects.DEFEATED;

/** Our conditions take the place of core's of the same id. Assigning a new array works on v13 and v14. */
export function registerStatuses(): void {
  const ours = [...CONDITIONS, ...BROKEN].map((id) => ({
    id,
    _id: id.padEnd(16, "0"),
    name: `RP.${BROKEN.some((fate) => fate === id) ? "Broken" : "Condition"}.${id}`,
    img: `systems/${ID}/icons/${id}.svg`,
  }));
  const core = CONFIG.statusEffects.filter(({ id }) => id !== "stun" && !ours.some((own) => own.id === id));
  CONFIG.statusEffects = [...core, ...ours];
}
