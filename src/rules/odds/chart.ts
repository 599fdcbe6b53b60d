import { MISS } from "../duel.ts";
import { RuleError } from "../error.ts";
import type { Melee } from "../melee.ts";
import type { Rules } from "../options.ts";
import { fallsToAnyHit, isAttackAsk } from "../strike.ts";
import { type Outcome, resultsOf, totalsOf, type Wound, woundBy } from "./outcomes.ts";
import { Run, situationOf, wounds } from "./run.ts";

/** A point in a duel between two who cannot fall: a roll, or the turn of a round. */
export interface Step {
  /** The fight as the next round finds it, if this is the turn of a round. */
  turn?: Melee;
  branches: Branch[];
}

export interface Branch {
  chance: number;
  wound: Wound | undefined;
  next: Step;
}

/** Far more than any two real fighters need. */
const MOST_STEPS = 10_000;
const MOST_ROLLS_A_ROUND = 500;

/**
 * Maps every course that a duel can take, by playing the real round with scripted dice. Hit points
 * only ever end a duel, so they are left out here and counted over the finished map.
 */
export class Chart {
  readonly #turns = new Map<string, Step>();
  readonly #rules: Rules;
  #steps = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** The round that the fight is in. Each of its courses ends at a turn that has no branches yet. */
  round(melee: Melee): Step {
    return this.#follow(new Run(melee), new Map());
  }

  /** Every step that can follow, through all later rounds. */
  onward(start: Step): Step[] {
    const reached = new Set([start]);
    for (const step of reached) {
      if (step.turn && step.branches.length === 0) {
        step.branches.push({ chance: 1, wound: undefined, next: this.round(step.turn) });
      }
      for (const { next } of step.branches) reached.add(next);
    }
    return [...reached];
  }

  #count(run: Run): void {
    if (++this.#steps > MOST_STEPS || run.rolls > MOST_ROLLS_A_ROUND) throw new RuleError("oddsTooIntricate");
  }

  #follow(run: Run, met: Map<string, Step>): Step {
    this.#count(run);
    const { ask } = run;
    if (!ask) return known(this.#turns, situationOf(run.melee), () => ({ turn: run.melee, branches: [] }));

    // Courses that differ only in when a horse was hit, say, come together again.
    const fork = (rolled: number, result = "") => {
      this.#count(run);
      const twin = run.replay().answer(rolled, result);
      return known(met, `${twin.course} ${twin.ask?.purpose} ${situationOf(twin.melee)}`, () =>
        this.#follow(twin, met),
      );
    };
    if (!isAttackAsk(ask)) {
      const branch = ({ chance, rolled }: Outcome) => ({ chance, wound: undefined, next: fork(rolled) });
      return { branches: totalsOf(ask.faces).map(branch) };
    }

    const { target, swing, harm } = ask.stakes;
    const rules = this.#rules;
    const wound = wounds(ask)
      ? woundBy(harm, target, fallsToAnyHit(rules, run.melee.fighter(target)))
      : undefined;
    const results = [...resultsOf(rules, ask)];
    // A plain blow leaves the round to go on in the same way whether it hits or not.
    const same = wound && !swing.parry && this.#follow(run.answer(MISS), met);
    return {
      branches: results.map(([result, { chance, rolled }]) => ({
        chance,
        wound: result === "hit" ? wound : undefined,
        next: same || fork(rolled, swing.parry ? result : ""),
      })),
    };
  }
}

function known(steps: Map<string, Step>, key: string, make: () => Step): Step {
  const step = steps.get(key) ?? make();
  steps.set(key, step);
  return step;
}
