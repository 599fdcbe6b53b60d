import { RuleError } from "./error.ts";
import type { Fighter } from "./fighter.ts";
import type { Rules } from "./options.ts";
import { type Declaration, type MeleeState, newPair, newStance, type Pair, type Stance } from "./state.ts";

interface Place {
  fighter: Fighter;
  stance: Stance;
  /** By foe, in the order of engaging. */
  pairs: Map<string, Pair>;
  index: number;
}

/** A working copy of a fight. The engine changes this, and the caller stores or drops the result. */
export class Melee {
  readonly rules: Rules;
  round: number;
  /** In inches, where it can be measured. */
  distance: (from: string, to: string) => number | null = () => null;
  /** A warning must not give away one who is hidden. */
  isHidden: (id: string) => boolean = () => false;
  /** Whether one fighter would pick another as a mark unbidden: an enemy in its sight. */
  isQuarry: (id: string, foe: string) => boolean = () => false;

  readonly #places = new Map<string, Place>();
  readonly #pairs = new Set<Pair>();

  /** `fighters` stand in the order that they joined. Whatever `state` says of anyone else is forgotten. */
  constructor(
    rules: Rules,
    round: number,
    fighters: Fighter[],
    state: MeleeState = { stances: [], pairs: [] },
  ) {
    this.rules = rules;
    this.round = round;
    const stances = new Map(state.stances.map((stance) => [stance.id, stance]));
    fighters.forEach((given, index) => {
      const stance = { ...(stances.get(given.id) ?? newStance(given.id)) };
      const fighter = { ...given, mount: { ...given.mount } };
      this.#places.set(given.id, { fighter, stance, pairs: new Map(), index });
      if (stance.actedIn !== round) fighter.wielding = this.declared(given.id)?.weapon || given.wielding;
    });
    for (const pair of state.pairs)
      if (this.has(pair.closer) && this.has(pair.receiver)) this.#add({ ...pair });
  }

  get fighters(): Fighter[] {
    return Array.from(this.#places.values(), (place) => place.fighter);
  }

  get pairs(): Pair[] {
    return [...this.#pairs];
  }

  get state(): MeleeState {
    const stances = Array.from(this.#places.values(), (place) => ({ ...place.stance }));
    return { stances, pairs: this.pairs.map((pair) => ({ ...pair })) };
  }

  /** A copy to try things on, perhaps with fewer or altered fighters. */
  copy(fighters = this.fighters, rules = this.rules): Melee {
    const copy = new Melee(rules, this.round, fighters, this.state);
    copy.distance = this.distance;
    return copy;
  }

  has(id: string): boolean {
    return this.#places.has(id);
  }

  isUp(id: string): boolean {
    return (this.#places.get(id)?.fighter.hp ?? 0) > 0;
  }

  fighter(id: string): Fighter {
    return this.#place(id).fighter;
  }

  stance(id: string): Stance {
    return this.#place(id).stance;
  }

  /** The order of joining, which breaks ties. */
  index(id: string): number {
    return this.#place(id).index;
  }

  hasActed(id: string): boolean {
    return this.stance(id).actedIn === this.round;
  }

  declared(id: string): Declaration | null {
    const { declared } = this.stance(id);
    return declared?.round === this.round ? declared : null;
  }

  pair(a: string, b: string): Pair | undefined {
    return this.#places.get(a)?.pairs.get(b);
  }

  isFirstRound(pair: Pair): boolean {
    return pair.since === 0 || pair.since >= this.round;
  }

  /** Whether `foe` has come on the fighter from behind this round. */
  isSurprised(id: string, foe: string): boolean {
    const pair = this.pair(id, foe);
    return pair?.approach === "rear" && pair.receiver === id && this.isFirstRound(pair);
  }

  /** The foes still standing who are engaged with a fighter, earliest first. */
  foes(id: string): IteratorObject<string, undefined> {
    return this.#place(id)
      .pairs.keys()
      .filter((foe) => this.isUp(foe));
  }

  /** The first foe who engaged a fighter, of those that it can strike at. */
  nextFoe(id: string): string | undefined {
    return this.foes(id).find((foe) => !this.isSurprised(id, foe));
  }

  /** A fighter with no target faces the first foe who engaged it, and one at its back only for want of another. */
  facing(id: string): string | undefined {
    const { target } = this.stance(id);
    if (this.pair(id, target) && this.isUp(target)) return target;
    return this.nextFoe(id) ?? this.foes(id).next().value;
  }

  engage(closer: string, receiver: string): Pair {
    return this.pair(closer, receiver) ?? this.#add(newPair(closer, receiver));
  }

  part(pair: Pair): void {
    this.#pairs.delete(pair);
    for (const [id, foe] of [
      [pair.closer, pair.receiver],
      [pair.receiver, pair.closer],
    ] as const) {
      const { pairs, stance } = this.#place(id);
      pairs.delete(foe);
      if (stance.target === foe) stance.target = "";
    }
  }

  #add(pair: Pair): Pair {
    this.#place(pair.closer).pairs.set(pair.receiver, pair);
    this.#place(pair.receiver).pairs.set(pair.closer, pair);
    this.#pairs.add(pair);
    return pair;
  }

  #place(id: string): Place {
    const place = this.#places.get(id);
    if (!place) throw new RuleError("notInFight");
    return place;
  }
}
