import { type Call, declare } from "./declare.ts";
import type { Rolling } from "./dice.ts";
import { inHand } from "./fighter.ts";
import type { Melee } from "./melee.ts";
import type { Report } from "./report.ts";
import { shoot } from "./shoot.ts";
import { strike } from "./strike.ts";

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
