import { type Aim, damageOf, takeAim } from "./aim.ts";
import { ARMORS } from "./armor.ts";
import { type Call, declare } from "./declare.ts";
import { formulaOf, type Rolling, sum, sumOf } from "./dice.ts";
import { RuleError } from "./error.ts";
import { type Fighter, inHand } from "./fighter.ts";
import type { Melee } from "./melee.ts";
import type { Rules } from "./options.ts";
import type { Report } from "./report.ts";
import { shoot } from "./shoot.ts";
import { strike, woundOf } from "./strike.ts";
import type { Weapon } from "./weapon.ts";

/** One blow or shot outside a combat. Nobody answers it. */
export function* loneBlow(melee: Melee, id: string, call: Call): Rolling<Report[]> {
  declare(melee, id, call);
  const { target } = melee.stance(id);
  const striker = melee.fighter(id);
  const weapon = inHand(striker);
  const report: Report = { openings: [], blows: [], notes: [] };
  if (call.action === "shoot") yield* shoot(melee, id, target, report, 1);
  else if (weapon) {
    const swing = {
      ...call,
      kind: "blow",
      firstRound: true,
      firstBlow: true,
      fromBehind: call.approach === "rear",
    } as const;
    report.blows.push(yield* strike(melee.rules, striker, weapon, melee.fighter(target), swing));
  }
  return [report];
}

/** One roll, read against each of the eight armors. */
export interface OpenBlow {
  striker: string;
  weapon: string;
  dice: number[];
  total: number;
  aims: Aim[];
  damage: { formula: string; dice: number[]; total: number };
}

export function* blowAtNobody(rules: Rules, striker: Fighter, weapon: Weapon, call: Call): Rolling<OpenBlow> {
  const about = { name: striker.name, weapon: weapon.name };
  const shot = call.action === "shoot";
  if (shot ? !weapon.missile : !weapon.melee) throw new RuleError(shot ? "notMissile" : "notMelee", about);
  if (shot && !weapon.missile?.shots) throw new RuleError("noAmmunition", about);
  const now = { ...call, firstBlow: true, ...(shot && { band: call.band ?? "short" }) };
  const aims = ARMORS.map((column) => takeAim(rules, striker, weapon, undefined, { ...now, column }));
  const harm = damageOf(striker, weapon);
  const aim = aims[0]!;
  const bonus = sumOf(aim.modifiers);
  const dice = yield { purpose: "attack", by: striker.id, faces: aim.faces, bonus, detail: aim };
  const wound = harm.faces.length ? yield { purpose: "damage", by: striker.id, ...harm } : [];
  const damage = { formula: formulaOf(harm), dice: wound, total: woundOf(harm, sum(wound)) };
  return { striker: striker.id, weapon: weapon.name, dice, total: sum(dice) + bonus, aims, damage };
}
