import { type CombatDocument, Fight, isIn, roundOf, type Seat, seatOf } from "../../documents/fight.ts";
import { hasUnits } from "../../documents/force.ts";
import type { play } from "../../documents/rolls.ts";
import { currentRules } from "../../documents/rules.ts";
import { sidesDue } from "../../documents/sides.ts";
import { tokenAt } from "../../documents/tokens.ts";
import { checkedCall } from "../../rules/call.ts";
import type { Call } from "../../rules/declare.ts";
import type { Rolling } from "../../rules/dice.ts";
import { closeWith } from "../../rules/ground.ts";
import { loneBlow } from "../../rules/lone-blow.ts";
import type { Report } from "../../rules/report.ts";
import { declareAndPlay, resolveRound } from "../../rules/round.ts";
import { combatAt, needGm, ownedActor, targetActor } from "../checks.ts";
import { commit, commitQuietly } from "../commit.ts";
import { playFight } from "../faults.ts";
import { needLead } from "../lead.ts";
import { castOf, draftFight, draftMelee } from "../record.ts";
import type { Attack, Context, Handlers } from "../requests.ts";
import type { Addition } from "./battle-record.ts";

export const declare: Handlers["declare"] = async (request, context) => {
  const combat = combatAt(request);
  const seats = seatsOf(request, context);
  const fight = new Fight(await currentRules(), combat, seats);
  const { fighter } = request;
  const call = checked(request.call, context);
  const played = await playFight(fight, context, declaring(fight, fighter, call));
  // Only now is the call known to be good, and a refused one must change nothing.
  await join(combat, seats);
  if (played.result.length > 0) await report(context, "exchange", fight, played);
  else await commitQuietly(draftMelee(fight));
};

export const blow: Handlers["blow"] = async (request, context) => {
  const fight = new Fight(await currentRules(), null, seatsOf(request, context));
  await report(
    context,
    "blow",
    fight,
    await playFight(fight, context, loneBlow(fight.melee, request.fighter, checked(request.call, context))),
  );
};

export const resolve: Handlers["resolve"] = async (request, context) => {
  needGm(context);
  const fight = new Fight(await currentRules(), combatAt(request));
  const battles = hasUnits(fight) ? await (await import("./battle.ts")).finishBattles(fight, context) : null;
  await report(context, "round", fight, await playFight(fight, context, resolveRound(fight.melee)), battles);
};

function* declaring({ melee, seats }: Fight, fighter: string, call: Call): Rolling<Report[]> {
  const reports = yield* declareAndPlay(melee, fighter, call);
  for (const foe of melee.foes(fighter).toArray()) closeWith(melee, seats, fighter, foe);
  return reports;
}

export async function report(
  context: Context,
  kind: string,
  fight: Fight,
  played: Awaited<ReturnType<typeof play<Report[]>>>,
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

/** The attacker, whom the sender must own, and its target. */
export function seatsOf(
  { fighter, call, tokens }: Omit<Attack, "call"> & { call: Pick<Call, "target"> },
  context: Context,
): Seat[] {
  const actors = [ownedActor(fighter, context), ...(call.target ? [targetActor(call.target)] : [])];
  const placed = tokens.map(tokenAt);
  return actors.map((actor) => seatOf(actor, placed.find((token) => token?.actor === actor) ?? actor.token));
}

/** Whoever attacks or is attacked in a combat is part of it. */
export async function join(combat: CombatDocument, seats: Seat[]): Promise<void> {
  const joining = seats
    .filter(({ actor }) => !isIn(combat, actor.uuid))
    .map(({ actor, token, hidden }) => ({
      actorId: actor.id,
      tokenId: token?.id ?? null,
      sceneId: token?.parent?.id ?? null,
      hidden,
    }));
  if (joining.length === 0) return;
  needLead();
  await combat.createEmbeddedDocuments("Combatant", joining);
}

function checked(call: Call, context: Context): Call {
  if (call.column) needGm(context);
  return { ...checkedCall(call), ...(context.audience && { seenBy: context.audience }) };
}
