import type { Choices } from "./aim.ts";
import type { Rolling } from "./dice.ts";
import { inHand } from "./fighter.ts";
import type { Melee } from "./melee.ts";
import { rangeBand, type RangeBand, rateOfFire } from "./missiles.ts";
import type { Report } from "./report.ts";
import { strike } from "./strike.ts";
import type { Missile } from "./weapon.ts";

type Volley = { band: RangeBand; shots: number } | { hindrance: "noAmmunition" | "reloading" | "outOfRange" };

/** How many shots fall and in which band, or why none do. With no distance to measure, the range is short. */
export function volleyOf(
  melee: Melee,
  id: string,
  missile: Missile,
  target: string,
  chosen?: RangeBand,
): Volley {
  if (missile.shots < 1) return { hindrance: "noAmmunition" };
  const { movedIn, shotIn } = melee.stance(id);
  const rate = rateOfFire(missile, {
    undisturbed: movedIn !== melee.round && !melee.facing(id),
    shotLastRound: shotIn > 0 && shotIn === melee.round - 1,
  });
  if (rate === 0) return { hindrance: "reloading" };
  const band = chosen ?? rangeBand(missile, melee.distance(id, target) ?? 0);
  return band ? { band, shots: Math.min(rate, missile.shots) } : { hindrance: "outOfRange" };
}

/** Looses a round's shots with the weapon in hand, and adds them to the report. */
export function* shoot(
  melee: Melee,
  id: string,
  target: string,
  report: Report,
  most = Infinity,
): Rolling<void> {
  const shooter = melee.fighter(id);
  const weapon = inHand(shooter);
  if (!weapon?.missile || !melee.isUp(target)) return;
  const choices: Choices = melee.declared(id) ?? {};
  const volley = volleyOf(melee, id, weapon.missile, target, choices.band);
  if ("hindrance" in volley) {
    report.notes.push({ fighter: id, note: volley.hindrance });
    return;
  }
  if (melee.foes(target).some((foe) => foe !== id && !melee.isHidden(foe)))
    report.notes.push({ fighter: id, note: "intoMelee" });

  for (let shot = 0; shot < Math.min(most, volley.shots) && melee.isUp(target); shot++) {
    const swing = { ...choices, kind: "shot", band: volley.band, firstBlow: shot === 0 } as const;
    const blow = yield* strike(melee.rules, shooter, weapon, melee.fighter(target), swing);
    report.blows.push(blow);
    // A shot that glances off a foe whom it cannot hurt was loosed all the same.
    if (blow.result !== "cannot" || blow.aim.immune) melee.stance(id).shotIn = melee.round;
    if (blow.result === "cannot") return;
    if (blow.stun) melee.stance(target).stunnedUntil = melee.round + blow.stun;
  }
}
