import { signed, t } from "../../platform/words.ts";
import { toHitText } from "./arms.ts";
import type { Plan } from "./plan.ts";

/** One entry as it will be made: what was understood, what was assumed and what was not read. */
export function previewOf({ block, name, type, armorClass, hitDice, morale, weapons, armor, assumed }: Plan) {
  const figures = {
    armorClass,
    hitDice: `${hitDice.dice === 0.5 ? "½" : hitDice.dice}${hitDice.plus ? signed(hitDice.plus) : ""}`,
    hitPoints: block.hitPoints.join(", ") || t("RP.Importer.rolled"),
    move: block.move === null ? null : `${block.move}″`,
    fly: block.fly === null ? null : `${block.fly}″`,
    morale,
    hurtBy: block.hurtBy === "any" ? null : t(`RP.HurtBy.${block.hurtBy}`),
  };
  return {
    name,
    count: block.count > 1 && block.count,
    type: t(`TYPES.Actor.${type}`),
    figures: Object.entries(figures)
      .filter(([, value]) => value !== null)
      .map(([id, value]) => ({ label: t(`RP.Importer.figures.${id}`), value })),
    goods: [
      ...weapons.map(({ name: weapon, img, system: { count, damage } }, index) => {
        const { option, toHit } = block.attacks[index] ?? {};
        const text = t(count > 1 ? "RP.Importer.blows" : "RP.Importer.blow", { weapon, count, damage });
        const or = index > 0 && option !== block.attacks[index - 1]?.option;
        return { img, or, text: toHit ? `${text}, ${toHitText(toHit)}` : text };
      }),
      ...armor.map(({ name: text, img }) => ({ img, text })),
    ],
    assumed,
    unread: block.unread,
  };
}
