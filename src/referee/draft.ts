import { HP } from "../documents/cards.ts";
import type { CombatDocument } from "../documents/fight.ts";
import { storedMelee } from "../documents/melee-flag.ts";
import { isOwnActor } from "../documents/types.ts";
import type { Change, Value } from "../models/outcome.ts";
import { deadStatus } from "../platform/statuses.ts";
import type { MeleeState } from "../rules/state.ts";
import { diffStates, isEmptyDiff } from "../rules/state-diff.ts";

/** As much of a document as a change needs. */
export interface Subject {
  uuid: string | null;
  _source: object;
}

interface Edits {
  added: Map<string, number>;
  values: Map<string, Value>;
  statuses: Map<string, boolean>;
  melee?: [from: MeleeState, to: MeleeState];
}

export const stored = (subject: Subject, path: string): Value =>
  (foundry.utils.getProperty(subject._source, path) ?? null) as Value;

/** Changes that are being worked out. It reads documents as they will be, and writes nothing. */
export class Draft {
  readonly #edits = new Map<Subject, Edits>();

  value(subject: Subject, path: string): Value {
    const edits = this.#edits.get(subject);
    const added = edits?.added.get(path);
    if (added) return Number(stored(subject, path)) + added;
    return edits?.values.has(path) ? (edits.values.get(path) ?? null) : stored(subject, path);
  }

  /** Records and returns what will really be added: nothing goes below 0, and hit points do not rise past their maximum. */
  add(subject: Subject, path: string, by: number): number {
    const now = Number(this.value(subject, path));
    const most = path === HP ? Math.max(now, Number(this.value(subject, "system.hp.max"))) : Infinity;
    const change = Math.min(most, Math.max(0, now + by)) - now;
    const { added } = this.#of(subject);
    added.set(path, (added.get(path) ?? 0) + change);
    return change;
  }

  set(subject: Subject, path: string, value: Value): void {
    this.#of(subject).values.set(path, value);
  }

  status(subject: Subject, id: string, active: boolean): void {
    this.#of(subject).statuses.set(id, active);
  }

  melee(combat: CombatDocument): MeleeState {
    return this.#edits.get(combat)?.melee?.[1] ?? storedMelee(combat);
  }

  setMelee(combat: CombatDocument, state: MeleeState): void {
    this.#of(combat).melee = [storedMelee(combat), state];
  }

  get changes(): Change[] {
    return [...this.#edits].flatMap(([subject, { added, values, melee }]) => {
      const diff = melee && diffStates(...melee);
      const change: Change = {
        uuid: subject.uuid ?? "",
        adds: [...added].map(([path, by]) => ({ path, by })).filter(({ by }) => by),
        sets: [...values]
          .map(([path, to]) => ({ path, from: stored(subject, path), to }))
          .filter(({ from, to }) => from !== to),
        statuses: this.#statuses(subject),
        melee: diff && !isEmptyDiff(diff) ? diff : null,
      };
      return change.melee || change.adds.length + change.sets.length + change.statuses.length > 0
        ? [change]
        : [];
    });
  }

  /** Whoever crosses 0 hit points, either way, is marked to match. */
  #statuses(subject: Subject): Change["statuses"] {
    if (!isOwnActor(subject)) return [];
    const wanted = new Map(this.#of(subject).statuses);
    const down = this.value(subject, HP) === 0;
    if (down !== (stored(subject, HP) === 0)) wanted.set(deadStatus(), down);
    // The tracker's skull may need changing even where the status does not.
    return [...wanted]
      .map(([id, active]) => ({ id, active }))
      .filter(({ id, active }) => id === deadStatus() || subject.statuses.has(id) !== active);
  }

  #of(subject: Subject): Edits {
    const edits = this.#edits.get(subject) ?? { added: new Map(), values: new Map(), statuses: new Map() };
    this.#edits.set(subject, edits);
    return edits;
  }
}
