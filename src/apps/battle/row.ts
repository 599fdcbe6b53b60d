import type { Fight, Seat } from "../../documents/fight.ts";
import { fieldOf, hasUnits, isUnit } from "../../documents/force.ts";
import { listOf, t, tableWord } from "../../platform/words.ts";
import { isSeen, showsTargets } from "../secrecy.ts";
import { say } from "./words.ts";

export function unitStanding(fight: Fight, id: string) {
  const field = fieldOf(fight);
  const unit = field.units.get(id);
  if (!unit?.figures) return { standing: "down" as const, badge: t("RP.Fate.destroyed") };
  if (unit.broken) return { standing: "down" as const, badge: t(`RP.Broken.${unit.broken}`) };
  if (field.hasFought(id)) return { standing: "acted" as const, badge: say("fought") };
  return { standing: "ready" as const, badge: "" };
}

/** Whom it will meet when the round is resolved, of those that this user can see. */
export function foesText(fight: Fight, id: string): string {
  const names = fieldOf(fight)
    .foes(id)
    .flatMap((foe) => fight.seats.get(foe) ?? [])
    .filter(isSeen)
    .map(({ name }) => name);
  return names.length > 0 ? say("engagedWith", { names: listOf(names) }) : "";
}

/** What a battle changes in a row of the board. */
export function battleRow(fight: Fight, seat: Seat) {
  const { actor } = seat;
  if (!isUnit(actor)) {
    const doing = hasUnits(fight) && !fight.melee.facing(actor.uuid) && foesText(fight, actor.uuid);
    return doing ? { doing } : {};
  }
  const { troops, fate } = actor.system;
  const standing = unitStanding(fight, actor.uuid);
  const doing = [
    showsTargets(seat) && tableWord(troops),
    standing.standing !== "down" && fate !== "fightsOn" && t(`RP.Fate.${fate}`),
    foesText(fight, actor.uuid),
  ];
  return { ...standing, doing: doing.filter(Boolean).join(" · ") };
}
