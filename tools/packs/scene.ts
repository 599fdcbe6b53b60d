import manifest from "../../system.json" with { type: "json" };
import type { prototypeOf } from "./actor.ts";
import { mapOf } from "./art.ts";
import { identity, idOf } from "./document.ts";
import type { Line } from "./sheet.ts";

const SQUARE = 100;

interface Figure {
  _id: string;
  prototypeToken: ReturnType<typeof prototypeOf>;
}

/** A token on each of a line's `squares`, given as column and row. Twins are numbered. */
export function tokensOf(actor: Figure, line: Line) {
  const { appendNumber: _, ...look } = actor.prototypeToken;
  const squares = line.list("squares");
  return squares.map((square, index) => {
    const [column = 0, row = 0] = square.split(" ").map(Number);
    const _id = idOf(actor._id, "token", String(index));
    return {
      ...look,
      _id,
      name: squares.length > 1 ? `${look.name} (${index + 1})` : look.name,
      actorId: actor._id,
      x: column * SQUARE,
      y: row * SQUARE,
      ...(!look.actorLink && { delta: { _id, system: {}, items: [], effects: [], flags: {} } }),
    };
  });
}

/** Without padding, a token's place is measured from the corner of the map. */
export function sceneOf(line: Line, tokens: ReturnType<typeof tokensOf>) {
  const { src, width, height } = mapOf(line.key);
  return {
    ...identity(line.key, "scene", line.text("name")),
    flags: { [manifest.id]: { outdoors: line.yes("outdoors") } },
    navigation: true,
    background: { src },
    width,
    height,
    padding: 0,
    backgroundColor: "#231f1a",
    grid: {
      type: manifest.grid.type,
      size: SQUARE,
      distance: line.number("feet"),
      units: manifest.grid.units,
    },
    tokenVision: false,
    tokens,
  };
}
