import { canAct, drawn, inHand } from "./fighter.ts";
import type { Melee } from "./melee.ts";
import { rangeBand } from "./missiles.ts";
import { gapOf, parryAt } from "./reach.ts";
import type { Action } from "./state.ts";
import type { Missile } from "./weapon.ts";

/** What a fighter will do if its knot is resolved now. */
export interface Intent {
  action: Action;
  weapon: string;
  /** Absent when there is nobody to face. */
  target: string | undefined;
}

/** The declaration if there is one, else the standing order. The undeclared strike. */
export function intentOf(melee: Melee, id: string): Intent {
  const fighter = melee.fighter(id);
  const facing = melee.facing(id);
  const held = inHand(fighter);
  const { target } = melee.stance(id);
  const mark = melee.isUp(target) ? target : undefined;

  const declared = melee.declared(id);
  if (declared) {
    const { action } = declared;
    return { action, weapon: held?.id ?? "", target: action === "shoot" ? mark : facing };
  }
  if (held?.missile && !held.melee && !facing) {
    const seeks = target && fighter.order !== "ask";
    return {
      action: "shoot",
      weapon: held.id,
      target: mark ?? (seeks ? nextMark(melee, id, held.missile) : undefined),
    };
  }

  const armed = drawn(fighter);
  const parry = facing && parryAt(gapOf(melee.rules, armed, drawn(melee.fighter(facing))));
  const parries = fighter.order === "defend" ? parry : fighter.order === "riposte" && parry === "counter";
  return { action: parries ? "parry" : "strike", weapon: armed.wielding, target: facing };
}

/** For an archer whose mark has fallen: the nearest enemy in range, and one in a melee only for want of another. */
function nextMark(melee: Melee, id: string, missile: Missile): string | undefined {
  if (missile.shots < 1) return undefined;
  const marks = melee.fighters.flatMap(({ id: foe }) => {
    if (!melee.isUp(foe) || !melee.isQuarry(id, foe)) return [];
    const away = melee.distance(id, foe) ?? 0;
    return rangeBand(missile, away) ? { foe, away, engaged: Number(!!melee.facing(foe)) } : [];
  });
  return marks.sort((a, b) => a.engaged - b.engaged || a.away - b.away)[0]?.foe;
}

export const isAttack = ({ action }: { action: Action }): boolean =>
  action === "strike" || action === "parry";

const isDue = (melee: Melee, id: string): boolean => melee.isUp(id) && !melee.hasActed(id);

/** Whether only the GM may spend this fighter's round. */
export function isUndecided(melee: Melee, id: string): boolean {
  const fighter = melee.fighter(id);
  return fighter.order === "ask" && !melee.declared(id) && canAct(fighter) && !melee.hasActed(id);
}

/** Whether a knot that holds this fighter has to wait for its player. */
export function isAwaited(melee: Melee, id: string): boolean {
  return isUndecided(melee, id) && melee.facing(id) !== undefined;
}

/** Those still to act, in sets linked by their targets. Each set is in the order of joining. */
export function knotsOf(melee: Melee): string[][] {
  const due = melee.fighters.map(({ id }) => id).filter((id) => isDue(melee, id));
  const links = new Map(melee.fighters.map(({ id }) => [id, [] as string[]]));
  for (const id of due) {
    const { action, target } = intentOf(melee, id);
    // A player's last mark is no promise to shoot at it again, so it holds up nobody.
    const musing = action === "shoot" && isUndecided(melee, id);
    if (!target || musing) continue;
    links.get(id)?.push(target);
    links.get(target)?.push(id);
  }

  const knotOf = new Map<string, string>();
  for (const root of due) {
    if (knotOf.has(root)) continue;
    const reached = new Set([root]);
    for (const id of reached) {
      knotOf.set(id, root);
      for (const other of links.get(id) ?? []) reached.add(other);
    }
  }
  return [...Map.groupBy(due, (id) => knotOf.get(id)).values()];
}
