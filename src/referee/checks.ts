import { type CombatDocument, roundOf } from "../documents/fight.ts";
import { actorAt } from "../documents/fighter.ts";
import type { OwnActor } from "../documents/types.ts";
import { RuleError } from "../rules/error.ts";
import type { Context, Moment } from "./requests.ts";

export function needGm({ sender }: Context): void {
  if (!sender.isGM) throw new RuleError("gmOnly");
}

export function ownedActor(uuid: string, { sender }: Context): OwnActor {
  const actor = actorAt(uuid);
  if (!actor) throw new RuleError("fighterGone");
  if (!actor.testUserPermission(sender, "OWNER")) throw new RuleError("notYours");
  return actor;
}

export function targetActor(uuid: string): OwnActor {
  const actor = actorAt(uuid);
  if (!actor) throw new RuleError("targetGone");
  return actor;
}

export function combatAt({ combat: id, round }: Moment): CombatDocument {
  const combat = game.combats.get(id);
  if (!combat) throw new RuleError("combatOver");
  if (roundOf(combat) !== round) throw new RuleError("staleRound", { round, now: roundOf(combat) });
  return combat;
}
