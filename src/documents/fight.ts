import type { Fighter } from "../rules/fighter.ts";
import { areOpposed, type Standing } from "../rules/ground.ts";
import { Melee } from "../rules/melee.ts";
import type { Rules } from "../rules/options.ts";
import { heldWounds, HP, MOUNT_HP } from "./cards.ts";
import { fighterOf, nameOf } from "./fighter.ts";
import { storedMelee } from "./melee-flag.ts";
import { footprintOf, inchesBetween, sideOf, type Token } from "./tokens.ts";
import { isFighter, isOwnActor, type OwnActor } from "./types.ts";

export type CombatDocument = Combat.Stored;

/** One actor's place in a fight. */
export interface Seat extends Standing {
  actor: OwnActor;
  token: Token | null;
  name: string;
  defeated: boolean;
}

/** A combat that has yet to begin is in its first round: the first blow begins it. */
export const roundOf = (combat: CombatDocument): number => Math.max(1, combat.round);

export function seatOf(actor: OwnActor, token: Token | null = actor.token): Seat {
  const [side, footprint] = [sideOf(actor, token), footprintOf(token)];
  return {
    actor,
    token,
    side,
    footprint,
    name: token?.name ?? nameOf(actor),
    hidden: !!token?.hidden,
    defeated: false,
  };
}

/** A combatant that outlives its token falls back on the base actor, who was never in the fight. */
export function actorOf({ actor, token, tokenId }: Combatant.Implementation): OwnActor | null {
  return isOwnActor(actor) && (token || !tokenId) ? actor : null;
}

export function combatSeats(combat: CombatDocument): Seat[] {
  return combat.combatants.contents.flatMap((combatant) => {
    const actor = actorOf(combatant);
    if (!actor) return [];
    const seat = seatOf(actor, combatant.token);
    return [{ ...seat, hidden: seat.hidden || combatant.hidden, defeated: combatant.isDefeated }];
  });
}

export const isIn = (combat: CombatDocument, uuid: string): boolean =>
  combat.combatants.some((combatant) => actorOf(combatant)?.uuid === uuid);

/** Actors and tokens as the rules see them: those of a combat, or just the two of a blow outside one. */
export class Fight {
  readonly combat: CombatDocument | null;
  /** By actor UUID. Several linked tokens of one actor are one fighter. */
  readonly seats = new Map<string, Seat>();
  /** The fighters as they stood before the rules changed anything. */
  readonly before = new Map<string, Fighter>();
  readonly melee: Melee;

  constructor(rules: Rules, combat: CombatDocument | null, others: Seat[] = []) {
    this.combat = combat;
    const held = heldWounds();
    for (const seat of [...(combat ? combatSeats(combat) : []), ...others]) {
      const id = seat.actor.uuid;
      if (this.seats.has(id)) continue;
      this.seats.set(id, seat);
      if (!isFighter(seat.actor)) continue;
      const fighter = fighterOf(seat.actor, rules);
      // Wounds that await the GM's word count already, or the slain would fight on.
      const hp = seat.defeated ? 0 : Math.max(0, fighter.hp + held(id, HP));
      const mount = { ...fighter.mount, hp: Math.max(0, fighter.mount.hp + held(id, MOUNT_HP)) };
      this.before.set(id, { ...fighter, name: seat.name, hp, mount });
    }
    const fighters = [...this.before.values()];
    this.melee = combat
      ? new Melee(rules, roundOf(combat), fighters, storedMelee(combat))
      : new Melee(rules, 1, fighters);
    this.melee.isHidden = (id) => !!this.seats.get(id)?.hidden;
    this.melee.isQuarry = (id, foe) => {
      const [own, other] = [this.seats.get(id), this.seats.get(foe)];
      if (!own || !other || other.hidden || !areOpposed(own, other)) return false;
      return !own.token || !other.token || own.token.parent === other.token.parent;
    };
    this.melee.distance = (a, b) =>
      inchesBetween(this.seats.get(a)?.token ?? null, this.seats.get(b)?.token ?? null);
  }
}
