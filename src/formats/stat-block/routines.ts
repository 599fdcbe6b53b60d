import { formulaOf, sum } from "../../rules/dice.ts";
import { oneLine } from "../text.ts";
import { findWeapon } from "../weapon-names.ts";
import { type Blow, BODY, EFFECT, type Item, readAttack, readHarm, strikes } from "./blow.ts";
import { DAMAGE } from "./damage.ts";
import { firstSentence, splitOutside } from "./phrases.ts";
import type { Reading } from "./types.ts";

/** The alternatives, each a list of blows that are struck together. */
export type Routines = Blow[][];

const OR = / or /iy;
const AND = /[,;/&]| and /iy;
const AND_OR_PLUS = /[,;/&]| and | plus |\+(?=(?: | \d+ )?(?!to |damage|dmg|point)\p{L}{2})/iuy;
// A wrapped list goes on after a joining word or in lower case. Otherwise a new line starts something else.
const NEW_LINE = /(?<![,/+&(x]|\bor|\band|\b\d)\n(?=[^\p{Ll}\d(+/])|\n(?=\p{L}[\p{L} ]{0,30}:)/u;

/** Reads "2 claws (1d4), bite (1d8) or 1 spear". */
export function readAttacks(value: string): Reading<Routines> {
  const text = extent(value, (piece) => {
    const { blow } = readAttack(piece.replace(/^(?:or|and) /, ""));
    const words = blow.name.split(" ").length;
    return strikes(blow.name) ? words <= 4 : (blow.dice !== null || blow.count !== null) && words <= 2;
  });
  const { list, partial } = plainList(text);
  const options = splitOutside(list, OR).flatMap((option) => {
    const items = itemsOf(option, AND_OR_PLUS, readAttack);
    // "Sword, dagger, bow" is what a man carries, and he uses one at a time.
    const carried = items.every(({ blow }) => isListed(blow)) && items.some(({ blow }) => !blow.count);
    return carried && !/ and |&| plus | \+ \p{L}/iu.test(option) ? items.map((item) => [item]) : [items];
  });
  return reading(options, text, partial, (blow) => Boolean(blow.name || blow.count || blow.dice));
}

/** Reads "1-4/1-4/1-8 or by weapon". */
export function readHarms(value: string): Reading<Routines> {
  const text = extent(value, (piece) => {
    const { blow, partial } = readHarm(piece.replace(/^(?:or|and) /, ""));
    return blow.dice ? !partial || piece.search(DAMAGE) === 0 : !partial || piece.search(EFFECT) === 0;
  });
  const options = splitOutside(flat(text), OR).map((option) => shareWeapon(itemsOf(option, AND, readHarm)));
  return reading(options, text, false, (blow) => Boolean(blow.name || blow.dice || blow.effect));
}

export function isListed({ name }: Blow): boolean {
  // A tail club is a tail.
  return !BODY.test(name) && findWeapon(name) !== null;
}

/** In "1-6/1-6 (short bow)" both shots come from the bow. */
function shareWeapon(items: Item[]): Item[] {
  const last = items.at(-1);
  if (!last?.blow.dice || !isListed(last.blow)) return items;
  const damage = formulaOf(last.blow.dice);
  const alike = items
    .slice(0, -1)
    .every(
      ({ blow, partial }) =>
        !partial && !blow.name && !blow.count && blow.dice && formulaOf(blow.dice) === damage,
    );
  return alike && !last.blow.count ? items.map(() => last) : items;
}

/** The list runs on past a comma for as long as what follows belongs in it. */
function extent(value: string, belongs: (piece: string) => boolean): string {
  const [text = ""] = firstSentence(value).split(NEW_LINE);
  const pieces = splitOutside(text, /[,;]/y);
  const stop = pieces.findIndex((piece, index) => index > 0 && !belongs(flat(piece)));
  return stop < 0 ? text : text.slice(0, pieces.slice(0, stop).join(",").length);
}

/** In "3 (2 claws, 1 bite)" the brackets hold the list, and "3/2" is three blows in two rounds. */
function plainList(text: string): { list: string; partial: boolean } {
  const list = flat(text);
  const [, total, inner = "", rest = ""] = /^(\d\d?) ?\(((?:\d+ )?\p{L}[^()]*)\)(.*)/u.exec(list) ?? [];
  if (strikes(inner) && /[,/]| and | or |^\d+ /.test(inner)) {
    const [usual = ""] = splitOutside(inner, OR);
    const counted = sum(itemsOf(usual, AND, readAttack).map(({ blow }) => blow.count ?? 1));
    return { list: inner + rest, partial: counted !== Number(total) };
  }
  const whole = list.replace(/^([35])\/([12])\b/, (_, blows, rounds) => String(Math.floor(blows / rounds)));
  return { list: whole, partial: whole !== list };
}

function flat(text: string): string {
  return oneLine(text.replace(/[[\]]/g, ""));
}

function itemsOf(option: string, joins: RegExp, read: (text: string) => Item): Item[] {
  return splitOutside(option, joins)
    .filter((text) => /[\p{L}\p{N}]/u.test(text))
    .map((text) => read(text.trim()));
}

function reading(
  options: Item[][],
  { length }: string,
  partial: boolean,
  counts: (blow: Blow) => boolean,
): Reading<Routines> {
  return {
    value: options.map((items) => items.map(({ blow }) => blow).filter(counts)).filter(([blow]) => blow),
    length,
    partial: partial || options.flat().some((item) => item.partial || !counts(item.blow)),
  };
}
