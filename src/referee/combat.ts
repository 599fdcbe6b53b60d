import { type CombatDocument, roundOf } from "../documents/fight.ts";
import { attempt } from "../platform/words.ts";
import { ask } from "./ask.ts";
import type { Moment } from "./requests.ts";

export const momentOf = (combat: CombatDocument): Moment => ({ combat: combat.id, round: roundOf(combat) });

export class MeleeCombat<Type extends Combat.SubType = Combat.SubType> extends foundry.documents
  .Combat<Type> {
  /** Foundry's own next-round button resolves the round. */
  override async nextRound(): Promise<this> {
    const combat = game.combats.get(this.id ?? "");
    if (combat) await attempt(() => ask("resolve", momentOf(combat)));
    return this;
  }

  /** Foundry's initiative buttons roll for the sides, whoever is asked for. */
  override async rollInitiative(): Promise<this> {
    const combat = game.combats.get(this.id ?? "");
    if (combat) await attempt(() => ask("initiative", momentOf(combat)));
    return this;
  }
}
