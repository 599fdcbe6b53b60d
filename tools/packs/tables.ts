import { word } from "../content/language.ts";
import { shippedLayers } from "../content/tables.ts";
import { emblem } from "./art.ts";
import { identity, inOrder, type Pack } from "./document.ts";

/** The matrices that the engine reads. */
export function tables(): Pack {
  const documents = shippedLayers().map(({ id, columns, rows }) => ({
    ...identity("tables", id, word("Table", id)),
    type: "matrix",
    img: emblem("grid"),
    system: { table: id, columns, rows: rows.map((row) => ({ ...row, name: "" })) },
    effects: [],
  }));
  return { documents: inOrder(documents) };
}
