import { sumOf, type Term, terms } from "./dice.ts";
import { RuleError } from "./error.ts";
import { bandOf } from "./experience.ts";
import { type Fighter, isListed } from "./fighter.ts";
import type { Guard } from "./guard.ts";
import type { RangeBand } from "./missiles.ts";
import type { Rules } from "./options.ts";
import {
  BY_WEAPON,
  convert,
  meanModifier,
  read,
  readAlternative,
  type Reading,
  scaleOf,
} from "./rulesets.ts";
import type { Weapon } from "./weapon.ts";

export interface Lookup extends Omit<Reading, "steps"> {
  faces: number[];
  /** The target number, which is the sum of `steps`. Null: it cannot hit. */
  need: number | null;
  steps: Term[];
  /** Of a hide, whose column stands only for its number. */
  armorClass?: number;
}

const DICE_LADDER = [
  [6, 6],
  [6, 7],
  [7, 7],
  [7, 8],
  [8, 8],
];

/** The dice and target number of a blow, or of a shot when given its band, before any modifier. */
export function lookUp(
  rules: Rules,
  striker: Fighter,
  weapon: Weapon,
  guard: Guard,
  band?: RangeBand,
): Lookup {
  const reading = readFor(rules, striker, weapon, guard, band);
  const { pip, pointsAPip, faces } = scaleOf(rules.ruleset);
  const byNumber = !guard.listed || rules.ruleset === "alternative";
  const beyond = byNumber ? Math.min(9, Math.max(2, guard.armorClass)) - guard.armorClass : 0;
  const steps = reading.steps && [
    ...reading.steps,
    ...terms({ beyond: Math.trunc(beyond / pointsAPip) * pip }),
  ];
  const climbs = rules.ruleset === "anti-thac0" && reading.table !== "level-matrices";
  return {
    ...reading,
    ...(!guard.listed && { armorClass: guard.armorClass }),
    faces: (climbs && DICE_LADDER[bandOf(rules, striker) ?? 0]) || faces,
    need: steps && sumOf(steps),
    steps: steps ?? [],
  };
}

function readFor(rules: Rules, striker: Fighter, weapon: Weapon, guard: Guard, band?: RangeBand): Reading {
  if (rules.ruleset === "alternative") return readAlternative(rules, striker, guard.armorClass);
  const ruleset = BY_WEAPON[rules.ruleset];
  if (band) {
    const row = weapon.missile?.row ?? "";
    if (!rules.tables.has("missiles", row)) {
      throw new RuleError("weaponRow", { weapon: weapon.name, table: "missiles", row });
    }
    return convert(read(rules, "missiles", row, guard.column, band), (cell) => ruleset.scale.from2d6(cell));
  }
  if (guard.listed && isListed(rules, weapon)) return ruleset.listed(rules, striker, weapon, guard.column);

  const reading = ruleset.baseline(rules, guard.column);
  if (rules.creatures !== "weapon-modifier" || !reading.steps) return reading;
  const pips = weapon.creatureModifier ?? (weapon.natural ? 0 : meanModifier(rules, striker, weapon));
  return { ...reading, steps: [...reading.steps, ...terms({ weapon: -pips * ruleset.scale.pip })] };
}
