// Saves a world in the current format for every later release to open. See docs/stored-data.md.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { playWorld } from "../tests/support/play-world.js";
import { FORMAT } from "../src/platform/format.ts";

const file = path.join(import.meta.dirname, `../tests/worlds/${FORMAT}.json`);
const worlds = { 13: await playWorld(13), 14: await playWorld(14) };
await mkdir(path.dirname(file), { recursive: true });
// It fails if the file is there, since a released world must never be replaced.
await writeFile(file, `${JSON.stringify(worlds)}\n`, { flag: "wx" });
console.log(`Saved ${path.relative(".", file)}`);
