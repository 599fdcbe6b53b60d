import { expect } from "vitest";
import { rollThrough } from "../../src/rules/dice.ts";
import { makeFighter } from "../../src/rules/fighter.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { Tables } from "../../src/rules/table.ts";
import { shippedLayers, shippedTables } from "../../tools/content/tables.ts";

export const tables = shippedTables();
export const rules = { ...DEFAULT_OPTIONS, tables };

export function withCell(id, key, band, column, cell) {
  const layer = { id, columns: [column], rows: [{ key, band, cells: [cell] }] };
  return { ...rules, tables: new Tables([...shippedLayers(), layer]) };
}

/** Runs a procedure on these faces, which must be just enough. */
export function scripted(procedure, ...given) {
  const faces = given.flat();
  const result = rollThrough(procedure, (ask) => {
    expect(faces.length).toBeGreaterThanOrEqual(ask.faces.length);
    return faces.splice(0, ask.faces.length);
  });
  expect(faces).toEqual([]);
  return result;
}

/** So many sixes, and ones for the rest. */
export const sixes = (count, of) => Array.from({ length: of }, (_, index) => (index < count ? 6 : 1));

/** The code of the refusal that comes before the first roll. */
export function refusal(procedure) {
  try {
    procedure.next();
    return null;
  } catch (error) {
    return error.code;
  }
}

export const wearing = (suit) => ({ suit, shield: false, suitMagic: 0, shieldMagic: 0 });

export const hero = (more) =>
  makeFighter("hero", { level: 4, hitDice: { dice: 4, plus: 0 }, hp: 14, worn: wearing("plate"), ...more });

export const monster = (name, dice, plus, more) =>
  makeFighter(name, { class: null, level: dice, hitDice: { dice, plus }, hp: 20, ...more });
