// One pass of the watcher: rebuilds, and writes only what differs, so Foundry's hot reload sees only that.
import { hash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ClassicLevel } from "classic-level";
import manifest from "../../system.json" with { type: "json" };
import { buildPacks, packSources } from "../packs/build.ts";
import { filesIn } from "./files.ts";
import { buildCode } from "./system.ts";

/** Holds the digest of the documents that the packs beside it were compiled from. */
const STAMP = "packs/sources.sha256";

async function refresh(target: string): Promise<string[]> {
  using stage = fs.mkdtempDisposableSync(join(tmpdir(), "reach-and-parry-"));
  await buildCode(stage.path);
  fs.mkdirSync(target, { recursive: true });
  const changed = mirror(stage.path, target);

  const digest = hash("sha256", JSON.stringify(manifest.packs.map(packSources)));
  if (contentOf(join(target, STAMP))?.toString() === digest) return changed;
  if (await packsInUse(target)) {
    console.warn("Foundry has the packs open, so they were left alone. Return to Setup, then save any file.");
    return changed;
  }
  await buildPacks(stage.path);
  fs.rmSync(join(target, "packs"), { recursive: true, force: true });
  fs.cpSync(join(stage.path, "packs"), join(target, "packs"), { recursive: true });
  fs.writeFileSync(join(target, STAMP), digest);
  return [...changed, "packs"];
}

const contentOf = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file) : undefined);

/** Makes all but the packs match. Returns the files that it wrote. */
function mirror(from: string, to: string): string[] {
  const built = filesIn(from);
  const changed = built.filter(
    (file) => !contentOf(join(to, file))?.equals(fs.readFileSync(join(from, file))),
  );
  for (const file of changed) {
    fs.mkdirSync(dirname(join(to, file)), { recursive: true });
    fs.copyFileSync(join(from, file), join(to, file));
  }
  for (const file of filesIn(to)) {
    if (!file.startsWith("packs/") && !built.includes(file)) fs.rmSync(join(to, file));
  }
  return changed;
}

/** Only Windows stops us from deleting a database that is open, so ask LevelDB. */
async function packsInUse(target: string): Promise<boolean> {
  for (const path of manifest.packs.map((pack) => join(target, pack.path)).filter(fs.existsSync)) {
    const pack = new ClassicLevel(path, { createIfMissing: false });
    try {
      await pack.open();
      await pack.close();
    } catch (error) {
      // Any other fault is a damaged pack, which a rebuild mends.
      if ((error as { cause?: { code?: string } }).cause?.code === "LEVEL_LOCKED") return true;
    }
  }
  return false;
}

const [target] = process.argv.slice(2);
if (!target) throw new Error("The watcher names the system's folder: use “npm run watch”.");
const changed = (await refresh(target)).filter((file) => !file.endsWith(".map"));
console.log(
  changed.length
    ? `Updated ${changed.length > 6 ? `${changed.length} files` : changed.join(", ")}.`
    : "Up to date.",
);
