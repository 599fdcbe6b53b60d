import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { RuleError } from "../../src/rules/error.ts";

export interface Computer {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

const thisComputer = (): Computer => ({ platform: process.platform, env: process.env, home: homedir() });

/** Foundry's user data folder, which holds `Config` and `Data`: the one given, or else the one in use. */
export function dataFolder(given: string | undefined, computer = thisComputer()): string {
  if (given !== undefined) return checkGiven(given, computer.home);
  const places = usualPlaces(computer);
  const usual = places.find((place) => ["Config", "Data"].some((part) => existsSync(join(place, part))));
  if (!usual) throw new RuleError("noDataFolder", { places: places.join(", ") });
  return movedTo(usual) ?? usual;
}

function checkGiven(given: string, home: string): string {
  if (given.trim() === "") throw new RuleError("blankDataPath");
  // A shell leaves the tilde alone in `--data-path=~/foundry` and inside quotes.
  const folder = resolve(given.replace(/^~(?=$|[\\/])/, () => home));
  const isData = basename(folder) === "Data" && existsSync(join(folder, "systems"));
  if (isData && !existsSync(join(folder, "Data"))) {
    throw new RuleError("dataPathTooDeep", { path: folder, parent: dirname(folder) });
  }
  return folder;
}

function usualPlaces({ platform, env, home }: Computer): string[] {
  const parents = () => {
    if (platform === "win32") return [env["LOCALAPPDATA"] || join(home, "AppData", "Local")];
    if (platform === "darwin") return [join(home, "Library", "Application Support")];
    return [env["XDG_DATA_HOME"] ?? "", join(home, ".local", "share"), home, "/local"].filter(Boolean);
  };
  return [...new Set(parents())].map((parent) => join(parent, "FoundryVTT"));
}

/** When a user moves their data, Foundry leaves the new address in the usual folder. */
function movedTo(usual: string): string | undefined {
  const file = join(usual, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  const dataPath = readOptions(file)?.dataPath;
  if (typeof dataPath !== "string" || dataPath === "") return undefined;
  const path = resolve(usual, dataPath);
  if (!existsSync(path)) throw new RuleError("dataFolderGone", { file, path });
  return path;
}

function readOptions(file: string): { dataPath?: unknown } | null {
  try {
    // Trimming drops the byte order mark that some editors add.
    return JSON.parse(readFileSync(file, "utf8").trim());
  } catch (error) {
    throw new RuleError("unreadableOptions", { file, cause: (error as Error).message });
  }
}
