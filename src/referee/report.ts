import { Fight, roundOf } from "../documents/fight.ts";
import type { CardData } from "../documents/post.ts";
import type { Played } from "../documents/rolls.ts";
import { sidesDue } from "../documents/sides.ts";
import type { Report } from "../rules/report.ts";
import { commit } from "./commit.ts";
import type { Draft } from "./draft.ts";
import { castOf, draftFight } from "./record.ts";
import type { Context } from "./requests.ts";

/** Adds a battle to an outcome's drafts, and returns its card with the battle on it. */
export type Addition = (card: CardData, draft: Draft, held: Draft) => CardData;

/** Commits what the rules did to a fight, with a card that tells of it. */
export async function report(
  context: Context,
  kind: string,
  fight: Fight,
  played: Played<Report[]>,
  addition: Addition | null = null,
) {
  const reports = played.result.filter(({ blows, notes }) => blows.length + notes.length > 0);
  const { draft, held } = draftFight(fight, reports);
  const { combat } = fight;
  const offers =
    combat && kind === "round"
      ? sidesDue(fight).map((side) => ({ type: "moraleOffer" as const, combat: combat.id, side }))
      : [];
  const card = {
    kind,
    cast: castOf(fight, reports, context.audience),
    seenBy: context.audience,
    parts: [...reports.map((knot) => ({ type: "knot" as const, ...knot })), ...offers],
    thrown: played.thrown,
    ...(combat && { combat: combat.id, round: roundOf(combat) }),
  };
  await commit(context, addition?.(card, draft, held) ?? card, draft, held);
}
