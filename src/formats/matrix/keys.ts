import { compact, plainDashes, slug } from "../text.ts";
import { weaponId } from "../weapon-names.ts";
import type { Shape } from "./shape.ts";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

// What a spreadsheet would run. Apostrophes count too, so that guarding a name can always be undone.
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function guardFormula(name: string): string {
  return FORMULA.test(name) ? `'${name}` : name;
}

export function unguardFormula(name: string): string {
  return name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name;
}

export function keyId(name: string, { key, keys = [] }: Shape): string {
  if (key === "weapon" || key === "matrix") return weaponId(name);
  const plain = compact(name);
  return keys.find((known) => compact(known) === plain) ?? slug(name);
}

export function bandId(text: string, { bands = [] }: Shape): string {
  const plain = compact(text);
  const id = levels(text) ?? bands.find((known) => compact(known) === plain) ?? slug(text);
  return bands.find((known) => known === `${id}+`) ?? id;
}

/** "Levels 4 to 5" and "10 and up"; also "5-Apr" and "4/5/2024", which a spreadsheet makes of 4-5. */
function levels(text: string): string | null {
  const plain = plainDashes(text).toLowerCase();
  const numbers = (plain.match(/\d+|[a-z]+/g) ?? [])
    .map((word) => (/\d/.test(word) ? Number(word) : MONTHS.indexOf(word) + 1))
    .filter((number) => number > 0 && number < 1000);
  if (numbers.length === 0 || numbers.length > 2) return null;
  if (numbers.length === 1 && /\+|up|over|more|above|higher/.test(plain)) return `${numbers[0]}+`;
  return numbers.toSorted((a, b) => a - b).join("-");
}
