import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import project from "../../package.json" with { type: "json" };
import { DIST, SYSTEM_DIR } from "./places.ts";

/** Foundry wants `system.json` at the root of the archive. */
export function zipSystem(): void {
  const files = readdirSync(SYSTEM_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const entries = files.map((file) => [relative(SYSTEM_DIR, file).replaceAll(sep, "/"), readFileSync(file)]);
  writeFileSync(join(DIST, `reach-and-parry-${project.version}.zip`), zipSync(Object.fromEntries(entries)));
}
