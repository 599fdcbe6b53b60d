import { type Ask, isHarmless, type Rolling } from "../dice.ts";
import type { Melee } from "../melee.ts";
import { firstPlace } from "../reach.ts";
import { resolveRound } from "../round.ts";
import { type AttackAsk, isAttackAsk } from "../strike.ts";

/** Other blows are at a horse, meant to unhorse, or have only an effect. */
export const wounds = (ask: AttackAsk): boolean =>
  ask.stakes.swing.mark === "man" && !isHarmless(ask.stakes.harm);

/** A round in play, stopped at a roll. A generator cannot be copied, so a fork plays it again. */
export class Run {
  readonly melee: Melee;
  ask: Ask | undefined;
  /** The blows so far, and what came of those that were parried. */
  course = "";

  readonly #start: Melee;
  readonly #script: [rolled: number, result: string][] = [];
  readonly #round: Rolling<unknown>;

  constructor(start: Melee) {
    this.#start = start;
    const tireless = start.fighters.map((fighter) => ({ ...fighter, hp: Infinity }));
    this.melee = start.copy(tireless, { ...start.rules, lethalBlows: false });
    this.#round = resolveRound(this.melee);
    this.#advance([]);
  }

  get rolls(): number {
    return this.#script.length;
  }

  answer(rolled: number, result = ""): this {
    const { ask } = this;
    const attack = ask && isAttackAsk(ask) ? ask : undefined;
    this.#script.push([rolled, result]);
    if (attack) this.course += `${attack.by} ${attack.stakes.swing.kind} ${result},`;
    this.#advance([rolled]);
    if (attack && wounds(attack) && this.ask?.purpose === "damage") this.#advance([1]);
    return this;
  }

  replay(): Run {
    return this.#script.reduce((run, line) => run.answer(...line), new Run(this.#start));
  }

  #advance(dice: number[]): void {
    const step = this.#round.next(dice);
    this.ask = step.done ? undefined : step.value;
  }
}

/** All that the fight remembers, with rounds counted from now, so that like rounds compare equal. */
export function situationOf(melee: Melee): string {
  const ahead = (round: number) => Math.max(-1, round - melee.round);
  const fighters = melee.fighters.map(({ id, wielding, weapons, conditions, mount }) => {
    const { forfeitIn, stunnedUntil } = melee.stance(id);
    return [wielding, weapons.length, conditions, mount.hp, ahead(forfeitIn), ahead(stunnedUntil)];
  });
  return JSON.stringify([
    fighters,
    melee.pairs.map((pair) => [melee.isFirstRound(pair), firstPlace(melee, pair)]),
  ]);
}
