import { sumOf, type Term, terms } from "../dice.ts";
import type { Rules } from "../options.ts";
import type { Tables } from "../table.ts";
import { countIn, isHorse, RANKS, type Troop, TROOPS } from "./troops.ts";

const PARTS = ["dice", "per", "killsOn"] as const;

/** So many `dice` for every `per` figures, each killing at `killsOn` or over. */
export interface Rate {
  dice: number;
  per: number;
  killsOn: number;
  /** The terms that add up to each of the three. */
  steps: Record<(typeof PARTS)[number], Term[]>;
}

export interface Difference {
  attacker: Troop;
  defender: Troop;
  table: Rate;
  formula: Rate;
}

export function tableRate(tables: Tables, attacker: Troop, defender: Troop): Rate {
  const cell = (column: string) =>
    terms({ massTable: countIn(tables, "mass-melee", attacker, column, defender) });
  return rateFrom({ dice: cell("dice"), per: cell("per-men"), killsOn: cell("kills-on") });
}

export function formulaRate(attacker: Troop, defender: Troop): Rate {
  const lead = RANKS[attacker] - RANKS[defender];
  const footOnHorse = !isHorse(attacker) && isHorse(defender);
  const horseOnFoot = isHorse(attacker) && !isHorse(defender);
  return rateFrom({
    dice: terms({ massFormula: 1, horseOnFoot: horseOnFoot && lead >= 0 && 1 }),
    per: terms({
      massFormula: 1,
      weaker: !horseOnFoot && lead < 0 && -lead,
      footOnHorse: footOnHorse && lead <= 0 && 1,
    }),
    killsOn: terms({ massFormula: 6, stronger: !footOnHorse && lead > 0 && -lead }),
  });
}

export function rateOf(rules: Rules, attacker: Troop, defender: Troop): Rate {
  return rules.massFormula ? formulaRate(attacker, defender) : tableRate(rules.tables, attacker, defender);
}

/** Where the table and the formula disagree. */
export function differences(tables: Tables): Difference[] {
  return TROOPS.flatMap((attacker) =>
    TROOPS.map((defender) => ({
      attacker,
      defender,
      table: tableRate(tables, attacker, defender),
      formula: formulaRate(attacker, defender),
    })),
  ).filter(({ table, formula }) => PARTS.some((part) => table[part] !== formula[part]));
}

function rateFrom(steps: Rate["steps"]): Rate {
  return { dice: sumOf(steps.dice), per: sumOf(steps.per), killsOn: sumOf(steps.killsOn), steps };
}
