import { formulaOf, sum } from "../../rules/dice.ts";
import { findWeapon, isMissile } from "../weapon-names.ts";
import { type Blow, BODY, type Routines } from "./blows.ts";
import { singular } from "./singular.ts";
import type { Attack } from "./types.ts";

const UNNAMED: Blow = { name: "", count: null, dice: null, magic: 0, bonus: 0, effect: false };

const isPlain = ({ name }: Blow) => /^(?:weapons?)?$/i.test(name);
const isBare = (blow: Blow) => isPlain(blow) && !blow.dice && !blow.bonus;
const times = ({ count }: Blow) => count ?? 1;
const idOf = ({ name }: Blow) => singular(name).toLowerCase();

/** Gives each attack its damage. `sure` is false when the two lists did not line up. */
export function pairAttacks(
  attacks: Routines,
  damage: Routines,
  carried: Blow[],
): { attacks: Attack[]; sure: boolean } {
  let sure = true;
  const doubt = () => (sure = false);
  const routines = arm(
    pairOptions(attacks, damage).map(([blows, harm]) => pairBlows(blows, harm, doubt)),
    carried,
  )
    // Breath and gaze are no blows. Their fields are in the notes.
    .map((blows) => blows.filter(({ effect }) => !effect))
    .filter((blows) => blows.length > 0);
  return {
    attacks: routines.flatMap((blows, option) => merged(blows.map((blow) => attackOf(blow, option)))),
    sure,
  };
}

function pairOptions(attacks: Routines, damage: Routines): [Blow[], Blow[]][] {
  // "1-6 or by weapon" offers nothing new, unless there is an attack for it to go with.
  const harm = damage.filter((blows, index) => index < Math.max(1, attacks.length) || !blows.every(isBare));
  const [only = [], second] = harm;
  // "Sword or bow" with "1-8/1-6".
  if (!second && attacks.length > 1 && only.length === attacks.flat().length) {
    const queue = [...only];
    return attacks.map((blows) => [blows, queue.splice(0, blows.length)]);
  }
  return Array.from({ length: Math.max(attacks.length, harm.length) }, (_, index) => {
    const spare =
      attacks.length === 1 &&
      attacks[0]?.length === 1 &&
      harm[index]?.length === 1 &&
      isPlain(attacks[0][0]!);
    return [
      attacks[index] ?? (spare ? attacks[0]! : []),
      harm[index] ?? (!second && only.length === 1 ? only : []),
    ];
  });
}

function pairBlows(blows: Blow[], harm: Blow[], doubt: () => void): Blow[] {
  const join = (blow: Blow, damage = UNNAMED, count = blow.count ?? damage.count): Blow => {
    const renames = isPlain(blow) && damage.name && !damage.effect;
    const differs = !isPlain(damage) && !renames && idOf(damage) !== idOf(blow);
    if (differs || (blow.dice && damage.dice) || (damage.count && damage.count !== count)) doubt();
    return {
      name: renames ? damage.name : blow.name,
      count,
      dice: blow.dice ?? damage.dice ?? (damage.effect ? { faces: [], bonus: 0 } : null),
      magic: blow.magic || damage.magic,
      bonus: blow.bonus || damage.bonus,
      effect: blow.effect || (damage.effect && !damage.dice && blows.length === 0),
    };
  };
  if (blows.length === 0) return harm.map((damage) => join(UNNAMED, damage));
  if (harm.length === 0) return blows;
  const byName = blows.map((blow) => harm.find((damage) => damage.name && idOf(damage) === idOf(blow)));
  if (new Set(byName).size === harm.length && byName.every(Boolean))
    return blows.map((blow, at) => join(blow, byName[at]));
  if (blows.length === harm.length) return blows.map((blow, at) => join(blow, harm[at]));

  const struck = blows.filter(({ effect }) => !effect);
  if (struck.length < blows.length) return pairBlows(struck, harm, doubt);
  const singly = (list: Blow[]) =>
    list.flatMap((blow) => Array.from({ length: times(blow) }, () => ({ ...blow, count: null })));
  const total = sum(blows.map(times));
  if (total <= 100 && total === sum(harm.map(times))) {
    const each = singly(harm);
    return singly(blows).map((blow, at) => join(blow, each[at]));
  }
  doubt();
  const spread = harm.length === 1 ? harm[0] : undefined;
  const extra = harm.slice(blows.length).filter(({ dice, bonus }) => dice ?? bonus);
  return [
    ...blows.map((blow, at) => join(blow, harm[at] ?? spread)),
    ...extra.map((damage) => join(UNNAMED, damage)),
  ];
}

/** Weapons from a list of gear take the place of an unnamed attack, or else are further choices. */
function arm(routines: Routines, carried: Blow[]): Routines {
  const fresh = carried.filter(
    (weapon) => !routines.flat().some((blow) => idOf(blow) === idOf(weapon) && blow.magic === weapon.magic),
  );
  const open = routines.findIndex(([blow, other]) => blow && !other && isPlain(blow));
  const plain = routines[open]?.[0];
  const armed = fresh.map((weapon, index) => [
    plain && index === 0
      ? { ...plain, name: weapon.name, magic: weapon.magic, dice: weapon.dice ?? plain.dice }
      : { ...weapon, count: 1 },
  ]);
  return plain && armed[0] ? [...routines.with(open, armed[0]), ...armed.slice(1)] : [...routines, ...armed];
}

function attackOf(blow: Blow, option: number): Attack {
  const { name, dice, magic, bonus } = blow;
  // A tail club is a tail.
  const weapon = BODY.test(name) ? null : findWeapon(name);
  return {
    name: singular(name),
    count: times(blow),
    damage: formulaOf(dice ?? { faces: [6], bonus }),
    weapon,
    missile: (weapon !== null && isMissile(weapon)) || /\b(?:throw|hurl|rock|boulder|dart)/i.test(name),
    magic,
    silver: /\bsilver/i.test(name),
    option,
  };
}

/** "Claw/claw/bite" is two claws and a bite. */
function merged(attacks: Attack[]): Attack[] {
  const same = Map.groupBy(attacks, ({ name, damage, magic }) => `${name.toLowerCase()}|${damage}|${magic}`);
  return [...same.values()].map((group) => ({ ...group[0]!, count: sum(group.map(({ count }) => count)) }));
}
