import { rm } from "node:fs/promises";
import { buildCommandLine } from "./build/command-line.ts";
import { DIST, TABLE_DIR } from "./build/places.ts";
import { buildSystem } from "./build/system.ts";
import { zipSystem } from "./build/zip.ts";
import { buildTable } from "./table/build.ts";

await rm(DIST, { recursive: true, force: true });
await Promise.all([buildSystem().then(zipSystem), buildTable(TABLE_DIR), buildCommandLine()]);
