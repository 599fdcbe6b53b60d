import { ARMORS, asArmor, type Column } from "./armor.ts";
import { sum, sumOf, type Term, terms } from "./dice.ts";
import { RuleError } from "./error.ts";
import { alternativeRow, bandOf, LEVEL_BANDS } from "./experience.ts";
import type { Fighter } from "./fighter.ts";
import type { Rules, RulesetId } from "./options.ts";
import { D20, D100, type Scale, TWO_DICE } from "./scale.ts";
import type { TableId } from "./table.ts";
import type { Weapon } from "./weapon.ts";

/** A place in a table, and the steps that add up to the target number. Null steps: it cannot hit. */
export interface Reading {
  table: TableId;
  row: string;
  band: string;
  column: string;
  steps: Term[] | null;
}

/** A ruleset is tables plus this much policy. */
interface Ruleset {
  scale: Scale;
  /** A listed weapon against a listed armor. */
  listed(rules: Rules, striker: Fighter, weapon: Weapon, column: Column): Reading;
  /** Anything else. */
  baseline(rules: Rules, column: Column): Reading;
}

/** Reads one cell. A row without horse columns takes a horse for leather, and barding for plate. */
export function read(rules: Rules, table: TableId, row: string, wanted: Column, band = ""): Reading {
  const column = rules.tables.has(table, row, band, wanted) ? wanted : asArmor(wanted);
  const value = rules.tables.cell(table, row, column, band);
  const source = table === "baseline" ? "baseline" : "cell";
  return { table, row, band, column, steps: value === null ? null : [{ source, value }] };
}

export function convert(reading: Reading, change: (cell: number) => number): Reading {
  return {
    ...reading,
    steps: reading.steps?.map((step) => ({ ...step, value: change(step.value) })) ?? null,
  };
}

function rowOf(rules: Rules, weapon: Weapon, table: TableId, row: string): string {
  if (rules.tables.has(table, row)) return row;
  throw new RuleError("weaponRow", { weapon: weapon.name, table, row });
}

const baseline = (row: string) => (rules: Rules, column: Column) => read(rules, "baseline", row, column);

const chainmail: Ruleset = {
  scale: TWO_DICE,
  baseline: baseline("2d6"),
  listed: (rules, _striker, weapon, column) =>
    read(rules, "chainmail", rowOf(rules, weapon, "chainmail", weapon.rows.chainmail), column),
};

const chainmailD20: Ruleset = {
  scale: D20,
  baseline: baseline("d20"),
  listed(rules, _striker, weapon, column) {
    const table = "chainmail-d20-modifiers";
    const reading = read(rules, table, rowOf(rules, weapon, table, weapon.rows.chainmail), column);
    const [modifier] = reading.steps ?? [];
    const base = this.baseline(rules, column).steps;
    return { ...reading, steps: modifier && base ? [...base, ...terms({ weapon: -modifier.value })] : null };
  },
};

const percentile: Ruleset = {
  scale: D100,
  baseline: (rules, column) => convert(read(rules, "baseline", "percent", column), (chance) => 101 - chance),
  listed: (...blow) => convert(chainmail.listed(...blow), (cell) => D100.from2d6(cell)),
};

const antiThac0: Ruleset = {
  scale: TWO_DICE,
  baseline: baseline("2d6"),
  listed(rules, striker, weapon, column) {
    const { level, antiThac0: standard } = weapon.rows;
    const band = bandOf(rules, striker);
    if (!level || (band === null && rules.standardRows && standard)) {
      return read(rules, "anti-thac0", rowOf(rules, weapon, "anti-thac0", standard), column);
    }
    const row = rowOf(rules, weapon, "level-matrices", level);
    return read(rules, "level-matrices", row, column, LEVEL_BANDS[band ?? 0]);
  },
};

/** `alternative` is absent: it reads by armor class, whatever the weapon. */
export const BY_WEAPON: Record<Exclude<RulesetId, "alternative">, Ruleset> = {
  chainmail,
  "chainmail-d20": chainmailD20,
  percentile,
  "anti-thac0": antiThac0,
};

export function scaleOf(ruleset: RulesetId): Scale {
  return ruleset === "alternative" ? D20 : BY_WEAPON[ruleset].scale;
}

export function readAlternative(rules: Rules, striker: Fighter, armorClass: number): Reading {
  const row = alternativeRow(striker);
  const column = `ac${Math.min(9, Math.max(2, armorClass))}`;
  const value = rules.tables.cell("alternative", row, column);
  return {
    table: "alternative",
    row,
    band: "",
    column,
    steps: value === null ? null : [{ source: "cell", value }],
  };
}

/** The mean of a row's eight modifiers, in pips, rounded half away from zero. */
export function meanModifier(rules: Rules, striker: Fighter, weapon: Weapon): number {
  if (rules.ruleset === "alternative") return 0;
  const ruleset = rules.ruleset === "percentile" ? chainmail : BY_WEAPON[rules.ruleset];
  // The figure belongs to the weapon, so a level matrix gives its first row.
  const novice = { ...striker, level: 1 };
  const modifiers = ARMORS.flatMap((armor) => {
    const [base, own] = [ruleset.baseline(rules, armor), ruleset.listed(rules, novice, weapon, armor)];
    return base.steps && own.steps ? [sumOf(base.steps) - sumOf(own.steps)] : [];
  });
  const mean = sum(modifiers) / Math.max(1, modifiers.length);
  return Math.sign(mean) * Math.round(Math.abs(mean)) || 0;
}
