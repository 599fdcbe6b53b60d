// Keeps the system in a Foundry data folder up to date: npm run watch -- [--data-path DIR]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { runScript } from "./build/script.ts";
import { PACKAGE_ROOT } from "./content/csv.ts";
import { dataFolder } from "./install/data-folder.ts";
import { systemFolder } from "./install/system-folder.ts";

const FOLDERS = ["src", "templates", "styles", "lang", "icons", "packs", "tools"];
const FILES = ["system.json", "package.json", "vite.config.ts"];

/** Saving a file, or switching branches, is a burst of events. */
const SETTLE_MS = 100;

await runScript(async () => {
  const { values } = parseArgs({ options: { "data-path": { type: "string" } } });
  // npm runs scripts at the top of the project, but a relative path is meant from where it was typed.
  process.chdir(process.env["INIT_CWD"] ?? ".");
  const target = systemFolder(dataFolder(values["data-path"]));

  let change = Promise.withResolvers<void>();
  for (const folder of FOLDERS)
    watch(join(PACKAGE_ROOT, folder), { recursive: true }, () => change.resolve());
  watch(PACKAGE_ROOT, (_, file) => FILES.includes(file ?? "") && change.resolve());
  console.log(`Rebuilding into ${target} on every change. Press Ctrl+C to stop.`);

  for (;;) {
    // A new process each time, because Node never reloads a module that the pack builder has imported.
    const script = join(import.meta.dirname, "build/refresh.ts");
    await once(spawn(process.execPath, [script, target], { stdio: "inherit" }), "exit");
    await change.promise;
    await setTimeout(SETTLE_MS);
    change = Promise.withResolvers();
  }
});
