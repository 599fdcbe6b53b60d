import type { FighterActor } from "../../documents/types.ts";

export const ARMS_ACTIONS = {};
export const ARMS_HOOKS = ["targetToken", "updateCombat", "reachAndParry.rulesChanged"] as const;
export async function armsView(actor: FighterActor): Promise<object> {
  return { fighter: actor.uuid };
}
