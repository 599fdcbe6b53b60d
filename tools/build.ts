import { rm } from "node:fs/promises";
import { buildCommandLine } from "./build/command-line.ts";
import { builtManifest } from "./build/manifest.ts";
import { DIST, RELEASE_DIR, SYSTEM_DIR, TABLE_DIR } from "./build/places.ts";
import { buildCode } from "./build/system.ts";
import { zipSystem } from "./build/zip.ts";
import { buildPacks } from "./packs/build.ts";
import { buildTable } from "./table/build.ts";

await rm(DIST, { recursive: true, force: true });
await Promise.all([buildCode(SYSTEM_DIR), buildPacks(SYSTEM_DIR), buildTable(TABLE_DIR), buildCommandLine()]);
zipSystem(builtManifest(), RELEASE_DIR);
