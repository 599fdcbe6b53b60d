import { formulaOf, sum } from "../../rules/dice.ts";
import { findWeapon, isMissile } from "../weapon-names.ts";
import type { Blow } from "./blow.ts";
import { isListed, type Routines } from "./routines.ts";
import { singular } from "./singular.ts";
import type { Attack } from "./types.ts";

type Pair = [blow: Blow, harm: Blow | undefined];

export const UNNAMED: Blow = {
  name: "",
  count: null,
  dice: null,
  magic: 0,
  bonus: 0,
  toHit: null,
  effect: false,
};
const MOST_SINGLY = 100;

const isUnnamed = ({ name }: Blow) => /^(?:weapons?)?$/i.test(name);
const times = ({ count }: Blow) => count ?? 1;
const sameName = (a: Blow, b: Blow) => singular(a.name).toLowerCase() === singular(b.name).toLowerCase();

/** Gives each attack its damage. `sure` is false when the two lists do not line up. */
export function pairAttacks(
  attacks: Routines,
  damage: Routines,
  carried: Blow[],
): { attacks: Attack[]; sure: boolean } {
  let sure = true;
  const routines = pairOptions(attacks, damage).map(([blows, harms]) => {
    // Breath and gaze are no blows, but may have a place in the list of damage. Their fields go to the notes.
    const struck = blows.filter(({ effect }) => !effect);
    if (struck.length === 0 && blows.length > 0) return [];
    const pairs = lineUp(struck, harms) ?? lineUp(blows, harms);
    sure &&= pairs?.every(agree) ?? false;
    return (pairs ?? makeDo(struck, harms)).filter(([{ effect }]) => !effect).map(joined);
  });
  const armed = arm(routines, carried).filter((blows) => blows.length > 0);
  return {
    attacks: armed.flatMap((blows, option) => merged(blows.map((blow) => attackOf(blow, option)))),
    sure,
  };
}

function pairOptions(attacks: Routines, damage: Routines): [blows: Blow[], harms: Blow[]][] {
  // "1-6 or by weapon" offers nothing new, unless there is an attack for it to go with.
  const harms = damage.filter(
    (list, index) =>
      index < Math.max(1, attacks.length) || list.some((harm) => harm.dice || harm.bonus || !isUnnamed(harm)),
  );
  const [first = [], second] = harms;
  // "Sword or bow" with "1-8/1-6".
  if (!second && attacks.length > 1 && first.length === attacks.flat().length) {
    const queue = [...first];
    return attacks.map((blows) => [blows, queue.splice(0, blows.length)]);
  }
  // One unnamed attack, or one figure for damage, serves every alternative.
  const sole = (lists: Routines) => (lists.flat().length === 1 ? lists.flat() : []);
  return Array.from({ length: Math.max(attacks.length, harms.length) }, (_, index) => [
    attacks[index] ?? (harms[index]?.length === 1 ? sole(attacks).filter(isUnnamed) : []),
    harms[index] ?? sole(harms),
  ]);
}

/** Matches the lists by name, item for item, or blow for blow. */
function lineUp(blows: Blow[], harms: Blow[]): Pair[] | null {
  if (blows.length === 0) return harms.filter(({ effect }) => !effect).map((harm) => [UNNAMED, harm]);
  if (harms.length <= 1 && !harms[0]?.name) return blows.map((blow) => [blow, harms[0]]);
  const named = blows.map((blow) => harms.find((harm) => harm.name && sameName(harm, blow)));
  if (named.every(Boolean) && new Set(named).size === harms.length) return inOrder(blows, named);
  if (blows.length === harms.length) return inOrder(blows, harms);
  const total = sum(blows.map(times));
  const fits = total <= MOST_SINGLY && total === sum(harms.map(times));
  return fits ? inOrder(singly(blows), singly(harms)) : null;
}

/** The last damage serves any blows left over, and damage left over becomes a further attack. */
function makeDo(blows: Blow[], harms: Blow[]): Pair[] {
  const each = sum(blows.map(times)) <= MOST_SINGLY ? singly(blows) : blows;
  const spare = harms.slice(each.length).filter(({ dice, bonus }) => dice ?? bonus);
  return [...inOrder(each, harms), ...spare.map((harm): Pair => [UNNAMED, harm])];
}

function inOrder(blows: Blow[], harms: (Blow | undefined)[]): Pair[] {
  return blows.map((blow, at) => [blow, harms[at] ?? harms.at(-1)]);
}

function singly(blows: Blow[]): Blow[] {
  return blows.flatMap((blow) => Array.from({ length: times(blow) }, () => ({ ...blow, count: null })));
}

function agree([blow, harm = UNNAMED]: Pair): boolean {
  const differ = (key: "count" | "magic") => blow[key] && harm[key] && blow[key] !== harm[key];
  const named = isUnnamed(blow) || isUnnamed(harm) || sameName(blow, harm);
  return named && !(blow.dice && (harm.dice || harm.bonus)) && !differ("count") && !differ("magic");
}

function joined([blow, harm = UNNAMED]: Pair): Blow {
  return {
    name: isUnnamed(blow) && harm.name ? harm.name : blow.name,
    count: blow.count ?? harm.count,
    dice: blow.dice ?? harm.dice ?? (harm.effect ? { faces: [], bonus: 0 } : null),
    magic: blow.magic || harm.magic,
    bonus: harm.bonus,
    toHit: blow.toHit ?? harm.toHit,
    effect: false,
  };
}

/** Carried weapons take the place of an unnamed attack, or else are further choices. */
function arm(routines: Routines, carried: Blow[]): Routines {
  const named = routines.flat();
  const weapons = carried.filter(
    (weapon) =>
      weapon.dice || !named.some((blow) => sameName(blow, weapon) && [0, blow.magic].includes(weapon.magic)),
  );
  const open = routines.findIndex(([blow, other]) => blow && !other && isUnnamed(blow));
  const [unnamed] = routines[open] ?? [];
  const bonus = unnamed?.bonus ?? 0;
  const [first, ...others] = weapons.map((weapon) => [{ ...weapon, count: 1, bonus }]);
  if (!first?.[0]) return routines;
  if (!unnamed || (unnamed.dice && first[0].dice)) return [...routines, first, ...others];
  const { name, magic, dice, toHit } = first[0];
  return [
    ...routines.with(open, [
      { ...unnamed, name, magic, dice: dice ?? unnamed.dice, toHit: toHit ?? unnamed.toHit },
    ]),
    ...others,
  ];
}

export function attackOf(blow: Blow, option: number): Attack {
  const { name, dice, magic, bonus } = blow;
  const weapon = isListed(blow) ? findWeapon(name) : null;
  return {
    name: singular(name),
    count: times(blow),
    damage: formulaOf({ faces: dice?.faces ?? [6], bonus: (dice?.bonus ?? 0) + bonus }),
    weapon,
    missile: isMissile(weapon ?? "") || /\b(?:throw|hurl|rock|boulder|dart)/i.test(name),
    magic,
    toHit: blow.toHit?.by ?? 0,
    silver: /\bsilver/i.test(name),
    option,
  };
}

/** "Claw/claw/bite" is two claws and a bite. */
function merged(attacks: Attack[]): Attack[] {
  const same = Map.groupBy(attacks, ({ name, damage, magic, toHit }) =>
    [name.toLowerCase(), damage, magic, toHit].join("|"),
  );
  return [...same.values()].map((group) => ({ ...group[0]!, count: sum(group.map(({ count }) => count)) }));
}
