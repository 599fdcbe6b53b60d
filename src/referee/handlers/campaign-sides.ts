import { ruledCards } from "../../documents/cards.ts";
import { Fight, type Seat } from "../../documents/fight.ts";
import { isDown } from "../../documents/fighter.ts";
import { castMember } from "../../documents/post.ts";
import { play } from "../../documents/rolls.ts";
import { currentRules } from "../../documents/rules.ts";
import { membersOf, moraleOf, sidesDue } from "../../documents/sides.ts";
import type { Part } from "../../models/parts.ts";
import { ID } from "../../platform/system.ts";
import { listOf, t } from "../../platform/words.ts";
import { rollSides } from "../../rules/campaign/initiative.ts";
import { RuleError } from "../../rules/error.ts";
import { type Side, SIDES } from "../../rules/ground.ts";
import { checkMorale, sideMorale } from "../../rules/mass/morale.ts";
import { combatAt, needGm } from "../checks.ts";
import { momentOf } from "../combat.ts";
import { commit, commitQuietly } from "../commit.ts";
import { Draft } from "../draft.ts";
import type { Context, Handlers } from "../requests.ts";

const nameOf = (side: Side) => t(`RP.Side.${side}`);

/** A card speaks of a side through one who stands for it, so a side that is wholly hidden stays so. */
function spokesmanOf({ seats }: Fight, side: Side): Seat | undefined {
  const standing = [...seats.values()].filter(
    (seat) => seat.side === side && !seat.defeated && !isDown(seat.actor),
  );
  return standing.find(({ hidden }) => !hidden) ?? standing[0];
}

const castOf = (seats: Seat[], { audience }: Context) =>
  seats.map(({ actor }) => castMember(actor, audience));

export const morale: Handlers["morale"] = async ({ side: named, anyway, ...moment }, context) => {
  needGm(context);
  const combat = combatAt(moment);
  const rules = await currentRules();
  const fight = new Fight(rules, combat);
  const due = sidesDue(fight);
  const side = named ?? due[0];
  if (!side) throw new RuleError("noMoraleDue");
  if (!SIDES.includes(side))
    throw new RuleError("badOption", { value: side, option: "side", allowed: SIDES.join(", ") });
  if (!anyway && !due.includes(side))
    throw new RuleError(moraleOf(fight, side) ? "moraleChecked" : "noMoraleDue");
  const members = membersOf(fight, side);
  const [figure, spokesman] = [sideMorale(rules.tables, members), spokesmanOf(fight, side)];
  if (!figure || !spokesman) throw new RuleError("nobodyStanding");

  const about = spokesman.actor.uuid;
  const { result: check, thrown } = await play(checkMorale(about, figure));
  const result = check.held ? "held" : "failed";
  const draft = new Draft();
  // A card is drawn again only when it changes, and those that offered the check must drop their button.
  const offers = ruledCards().filter(
    ({ system }) => system.combat === combat.id && system.parts.some(({ type }) => type === "moraleOffer"),
  );
  for (const subject of [combat, ...offers]) draft.set(subject, `flags.${ID}.morale.${side}`, result);

  const data = { side: nameOf(side), dice: check.dice.join(" + "), total: check.total };
  const working = {
    down: members.filter(({ fighter }) => fighter.hp <= 0).length,
    all: members.length,
    number: check.number,
    troops: check.from === "own" ? "" : t(`RP.Troop.${check.from}`),
  };
  const parts: Part[] = [
    { type: "note", key: `RP.Morale.${result}`, about, data },
    { type: "note", key: `RP.Morale.${check.holds}`, about, data: working, secret: true },
  ];
  const cast = castOf([spokesman], context);
  await commit(context, { kind: "morale", cast, parts, thrown, ...momentOf(combat) }, draft);
};

export const initiative: Handlers["initiative"] = async ({ again, ...moment }, context) => {
  const combat = combatAt(moment);
  const plays = combat.combatants.some(({ actor }) => !!actor?.testUserPermission(context.sender, "OWNER"));
  if (again || !plays) needGm(context);
  const fight = new Fight(await currentRules(), combat);
  const bySide = Map.groupBy(combat.combatants, ({ actor }) => fight.seats.get(actor?.uuid ?? "")?.side);
  const draft = new Draft();

  if (!again && combat.flags[ID]?.initiativeIn === moment.round) {
    // Whoever has joined since takes the side's number.
    for (const side of bySide.values()) {
      const roll = side.find((one) => one.initiative !== null)?.initiative ?? null;
      for (const one of side) if (one.initiative === null) draft.set(one, "initiative", roll);
    }
    if (draft.changes.length === 0) throw new RuleError("initiativeRolled");
    return commitQuietly(draft);
  }

  const spokesmen = SIDES.flatMap((side) => spokesmanOf(fight, side) ?? []);
  if (spokesmen.length === 0) throw new RuleError("nobodyStanding");
  const { result: rolls, thrown } = await play(
    rollSides(spokesmen.map(({ side, actor }) => ({ side, by: actor.uuid }))),
  );
  draft.set(combat, `flags.${ID}.initiativeIn`, moment.round);
  for (const { side, roll } of rolls) {
    // Everyone can read the tracker, so a private roll stays out of it.
    for (const one of bySide.get(side) ?? []) draft.set(one, "initiative", context.audience ? null : roll);
  }

  const first = rolls.filter(({ roll }) => roll === rolls[0]?.roll).map(({ side }) => nameOf(side));
  const parts: Part[] = [
    ...rolls.map(({ side, by, roll }): Part => ({
      type: "note",
      key: "RP.Initiative.rolls",
      about: by,
      data: { side: nameOf(side), roll },
    })),
    {
      type: "note",
      key: `RP.Initiative.${first.length > 1 ? "tie" : "first"}`,
      about: rolls[0]?.by ?? "",
      data: { sides: listOf(first) },
      secret: spokesmen.some(({ hidden }) => hidden),
    },
  ];
  const cast = castOf(spokesmen, context);
  await commit(context, { kind: "initiative", cast, parts, thrown, ...momentOf(combat) }, draft);
};
