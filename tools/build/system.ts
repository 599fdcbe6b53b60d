import { globSync, readFileSync } from "node:fs";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import manifest from "../../system.json" with { type: "json" };
import project from "../../package.json" with { type: "json" };
import { PACKAGE_ROOT } from "../content/csv.ts";
import { mergedLanguage } from "../content/language.ts";
import { buildPacks } from "../packs/build.ts";
import { SYSTEM_DIR } from "./places.ts";

const source = (path: string) => join(PACKAGE_ROOT, path);

/** The folder that Foundry loads. */
export async function buildSystem(outDir = SYSTEM_DIR): Promise<void> {
  await mkdir(join(outDir, "lang"), { recursive: true });
  const write = (path: string, text: string) => writeFile(join(outDir, path), text);
  await Promise.all([
    build({ root: PACKAGE_ROOT, build: { outDir } }),
    buildPacks(outDir),
    write("system.json", JSON.stringify({ ...manifest, version: project.version }, null, 2)),
    write("lang/en.json", JSON.stringify(mergedLanguage())),
    write("reach-and-parry.css", styles()),
    ...["templates", "icons", "LICENSE"].map((path) =>
      cp(source(path), join(outDir, path), { recursive: true }),
    ),
  ]);
}

/** `styles/base/` comes first, so that any other file can build on it. */
function styles(): string {
  const files = ["styles/base/*.css", "styles/*.css"].flatMap((pattern) =>
    globSync(source(pattern)).toSorted(),
  );
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}
