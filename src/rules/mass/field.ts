import { drawn } from "../fighter.ts";
import { areOpposed, type Ground, inContact } from "../ground.ts";
import { isAttack } from "../intent.ts";
import type { Melee } from "../melee.ts";
import type { Fate } from "./fate.ts";
import type { Force, Unit } from "./force.ts";
import type { Troop } from "./troops.ts";

/** What a battle remembers of a unit, or of a fighter who has met one. */
export interface Posting {
  /** For a unit. A fighter's round is kept in its stance. */
  foughtIn: number;
  foe: string;
  /** Their tokens had met, so moving apart ends it. */
  touching: boolean;
}

/** A working copy of a battle: the fighters of a melee, and the units beside them. */
export class Field {
  readonly melee: Melee;
  readonly ground: Ground;
  readonly units = new Map<string, Unit>();
  /** The troop types that have been set for fighters. */
  readonly troops = new Map<string, Troop>();
  /** What each unit's last melee came to. */
  readonly fates = new Map<string, Fate>();
  readonly postings = new Map<string, Posting>();

  constructor(melee: Melee, ground: Ground) {
    this.melee = melee;
    this.ground = ground;
  }

  force(id: string): Force {
    const troop = this.troops.get(id) ?? null;
    return this.units.get(id) ?? { kind: "champion", fighter: drawn(this.melee.fighter(id)), troop };
  }

  posting(id: string): Posting {
    const posting = this.postings.get(id) ?? { foughtIn: 0, foe: "", touching: false };
    this.postings.set(id, posting);
    return posting;
  }

  stands(id: string): boolean {
    const unit = this.units.get(id);
    return unit ? unit.figures > 0 && !unit.broken : this.melee.isUp(id);
  }

  hasFought(id: string): boolean {
    return this.units.has(id) ? this.posting(id).foughtIn === this.melee.round : this.melee.hasActed(id);
  }

  /** Whether its round is there to be spent on this foe. A fighter on `ask` waits for whoever commands it. */
  isFree(id: string, foe: string, commanded: boolean): boolean {
    if (this.hasFought(id)) return false;
    if (this.units.has(id)) return true;
    const [declared, facing] = [this.melee.declared(id), this.melee.facing(id)];
    if (declared) return isAttack(declared) && facing === foe;
    return (facing ?? foe) === foe && (commanded || this.melee.fighter(id).order !== "ask");
  }

  touch(a: string, b: string): boolean {
    const [own, other] = [this.ground.get(a)?.footprint, this.ground.get(b)?.footprint];
    return !!own && !!other && inContact(own, other);
  }

  /** The foe that it last fought, while both stand and they have not parted. */
  facing(id: string): string | undefined {
    const { foe, touching } = this.posting(id);
    return this.stands(id) && this.stands(foe) && (!touching || this.touch(id, foe)) ? foe : undefined;
  }

  /** Those engaged with it or in contact, its own foe first. Of each pair, one at least is a unit. */
  foes(id: string): string[] {
    const own = this.ground.get(id);
    if (!own || !this.stands(id)) return [];
    const others = [...(this.units.has(id) ? this.ground : this.units).keys()].filter((foe) => {
      const other = this.ground.get(foe);
      if (!other || !this.stands(foe)) return false;
      const met = areOpposed(own, other) && !own.hidden && !other.hidden && this.touch(id, foe);
      return met || this.facing(foe) === id;
    });
    return [...new Set([this.facing(id) ?? [], others].flat())];
  }

  /** The foe turns to meet it, if it faces nobody else or is `free` to. */
  engage(id: string, foe: string, free = false): void {
    const touching = this.touch(id, foe);
    Object.assign(this.posting(id), { foe, touching });
    if (free || !this.facing(foe)) Object.assign(this.posting(foe), { foe: id, touching });
  }

  disengage(id: string): void {
    for (const [other, posting] of this.postings) {
      if (other === id || posting.foe === id) Object.assign(posting, { foe: "", touching: false });
    }
  }
}
