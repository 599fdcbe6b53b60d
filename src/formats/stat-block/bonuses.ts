import { formulaOf, isHarmless, readDice } from "../../rules/dice.ts";
import { oneLine } from "../text.ts";
import type { Counting } from "./armor.ts";
import { attackOf, UNNAMED } from "./attacks.ts";
import type { Blow } from "./blow.ts";
import type { Fields } from "./fields.ts";
import type { Attack, Reading } from "./types.ts";

interface Bonus {
  toHit: number;
  damage: number;
}

const DAMAGE = "(?:damage|dmg)(?: rolls?)?";
const BONUS = new RegExp(
  String.raw`^([+-]\d\d?) (?:(to hit)(?: (?:and|&) (?:to )?(${DAMAGE}))?|(?:to |on )?(${DAMAGE}))$`,
  "i",
);
const CONDITION = /^(?:if|when|while|unless|but|only|vs|versus|against|in|on|with|from)\b/i;

/** Where armor class counts up, a bonus to hit is the standard attack bonus, which hit dice already give here. */
export function credited(blow: Blow, counting: Counting): Blow {
  const standard = counting === "ascending" || (counting === "both" && blow.toHit?.bare);
  return standard ? { ...blow, toHit: null } : blow;
}

/** Gives every attack the bonuses that stand alone, such as "+1 to damage". If any is in doubt, all go to the notes. */
export function withLooseBonuses(attacks: Attack[], fields: Fields, counting: Counting): Attack[] {
  const bonuses = fields.readLoose("other", readBonus);
  if (bonuses.length === 0) return attacks;
  const [toHit = 0, ...moreToHit] = bonuses.map((bonus) => bonus.toHit).filter(Boolean);
  const [damage = 0, ...moreDamage] = bonuses.map((bonus) => bonus.damage).filter(Boolean);
  const all = attacks.length > 0 ? attacks : [attackOf(UNNAMED, 0)];
  const diceOf = (attack: Attack) => readDice(attack.damage)!;
  const mayBeCounted = (attack: Attack) =>
    attack.magic ||
    (toHit && attack.toHit) ||
    (damage && (diceOf(attack).bonus || isHarmless(diceOf(attack))));
  const doubtful =
    moreToHit.length + moreDamage.length > 0 ||
    (toHit && counting === "ascending") ||
    all.some(mayBeCounted) ||
    // It may be for strength, which does not help a bow.
    new Set(all.map(({ missile }) => missile)).size > 1 ||
    fields.unread().some((piece) => CONDITION.test(piece));
  if (doubtful) {
    fields.doubt("other");
    return attacks;
  }
  return all.map((attack) => ({
    ...attack,
    toHit: toHit || attack.toHit,
    damage: damage ? formulaOf({ ...diceOf(attack), bonus: damage }) : attack.damage,
  }));
}

function readBonus(text: string): Reading<Bonus> | null {
  const [, amount, toHit, also, damage] = BONUS.exec(oneLine(text)) ?? [];
  const by = Number(amount);
  return by
    ? { value: { toHit: toHit ? by : 0, damage: (also ?? damage) ? by : 0 }, length: text.length }
    : null;
}
