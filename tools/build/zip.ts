import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn } from "./files.ts";
import { manifestText, ZIP_NAME } from "./manifest.ts";
import { SYSTEM_DIR } from "./places.ts";

/** Writes the built system as a zip with `manifest` at its root, and the same manifest beside it. */
export function zipSystem(manifest: object, outDir: string): void {
  const text = Buffer.from(manifestText(manifest));
  const files = filesIn(SYSTEM_DIR).map((file) => [file, readFileSync(join(SYSTEM_DIR, file))]);
  mkdirSync(outDir, { recursive: true });
  writeFileSync(join(outDir, ZIP_NAME), zipSync({ ...Object.fromEntries(files), "system.json": text }));
  writeFileSync(join(outDir, "system.json"), text);
}
