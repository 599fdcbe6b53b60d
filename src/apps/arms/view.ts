import { currentRules } from "../../documents/rules.ts";
import type { FighterActor } from "../../documents/types.ts";
import { t, tableWord } from "../../platform/words.ts";
import { ARMORS } from "../../rules/armor.ts";
import { CONDITIONS, has, inHand, ORDERS } from "../../rules/fighter.ts";
import { guardOf } from "../../rules/guard.ts";
import { isSurprised } from "../../rules/reach.ts";
import { APPROACHES } from "../../rules/state.ts";
import { troopBadge, withBattle } from "../battle/champion.ts";
import { isOpen, showsHp, showsTargets } from "../secrecy.ts";
import { adviseOn } from "./advice.ts";
import { situationOf, type Watched } from "./situation.ts";
import { placeText, standingOf, standingText } from "./standing.ts";
import { type Matchup, weaponRow } from "./weapon-row.ts";

/** The weapon buttons of a sheet or, given the board's fight, their short form. */
export async function buildArmsView(actor: FighterActor, board?: Watched) {
  const situation = situationOf(actor, await currentRules(), board ? { board } : {});
  const { fight, seen, foe: seat } = situation;
  const id = actor.uuid;
  // An observer may read the sheet of a fighter who is hidden from them.
  const melee = seen.has(id) ? seen : fight.melee.copy([fight.melee.fighter(id)]);
  const fighter = melee.fighter(id);
  const foe = seat && melee.isUp(seat.actor.uuid) ? melee.fighter(seat.actor.uuid) : undefined;
  const matchup: Matchup = {
    melee,
    fighter,
    foe,
    numbers: !!seat && showsTargets(seat),
    byLooks: !!seat && !isOpen(seat),
    inCombat: !!fight.combat,
  };
  const advice = foe && seat && matchup.numbers ? adviseOn(melee, fighter, foe, showsHp(seat)) : undefined;
  const guard =
    foe && matchup.numbers ? guardOf(melee.rules, foe, isSurprised(melee, foe.id, id)) : undefined;
  const byColumn = guard?.listed && !(foe?.hide && melee.rules.ruleset === "alternative");
  const marked = byColumn ? guard.column : "";
  const standing = standingOf(melee, id);

  return {
    id,
    // Foundry finds the focused control again after a redraw by its id.
    key: `${board ? "board" : "sheet"}-${id.replaceAll(".", "-")}`,
    compact: !!board,
    locked: !actor.isOwner || !!actor.pack,
    inCombat: matchup.inCombat,
    standing,
    status: matchup.inCombat ? standingText(melee, id) : t(seat ? "RP.Arms.loneBlow" : "RP.Arms.noTarget"),
    foe: seat && {
      name: seat.name,
      unit: seat.actor.type === "unit",
      armor: guard
        ? byColumn
          ? tableWord(guard.column)
          : t("RP.Number.armorClass", { value: guard.armorClass })
        : troopBadge(situation),
    },
    place:
      foe &&
      matchup.inCombat &&
      ["awaited", "ready", "declared"].includes(standing) &&
      // An archer at a distance is closing on nobody.
      (!!inHand(fighter)?.melee || !!melee.pair(id, foe.id)) &&
      placeText(melee, id, foe.id),
    others: [...melee.foes(id)]
      .filter((other) => other !== foe?.id)
      .map((other) => ({ id: other, name: melee.fighter(other).name })),
    marked,
    columns: ARMORS.map((column) => ({
      column,
      short: t(`RP.ArmorShort.${column}`),
      name: tableWord(column),
    })),
    weapons: fighter.weapons.map((weapon) => ({
      ...withBattle(
        situation,
        fighter,
        weapon,
        weaponRow(
          matchup,
          weapon,
          advice?.weapons.find((each) => each.weapon === weapon.id),
        ),
      ),
      img: actor.items.get(weapon.id)?.img,
      best: advice?.best === weapon.id && advice.weapons.length > 1 && !weapon.natural,
    })),
    approaches: approachesOf(matchup),
    conditions: CONDITIONS.map((condition) => chip("Condition", condition, has(fighter, condition))),
    orders: ORDERS.map((order) => chip("Order", order, fighter.order === order)),
  };
}

const chip = (group: string, id: string, on: boolean) => ({
  id,
  on,
  label: t(`RP.${group}.${id}`),
  why: t(`RP.${group}Why.${id}`),
});

function approachesOf({ melee, fighter, foe, inCombat }: Matchup) {
  const pair = foe && melee.pair(fighter.id, foe.id);
  if (!foe || !inCombat || pair?.since || !fighter.weapons.some((weapon) => weapon.melee)) return [];
  const chosen = pair?.closer === fighter.id && pair.approach;
  return APPROACHES.slice(1).map((approach) => chip("Approach", approach, chosen === approach));
}
