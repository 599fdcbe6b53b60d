import { emblem } from "./art.ts";
import { identity, inOrder, type Pack } from "./document.ts";
import { readLines } from "./line.ts";

/** A copy on a hotbar is never updated, so each does no more than call the system. */
export function macros(): Pack {
  const documents = readLines("macros.csv").map((line) => ({
    ...identity("macros", line.key, line.text("name")),
    type: "script",
    scope: "global",
    img: emblem(line.text("emblem")),
    command: `await game.system.api.${line.key}();`,
  }));
  return { documents: inOrder(documents) };
}
