import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { PACKAGE_ROOT } from "../content/csv.ts";
import { DIST } from "./places.ts";

/** Node does not strip types inside `node_modules`, so an installed command has to be JavaScript. */
export async function buildCommandLine(): Promise<void> {
  const entry = join(PACKAGE_ROOT, "tools/cli/main.ts");
  if (!existsSync(entry)) return;
  await build({
    root: PACKAGE_ROOT,
    configFile: false,
    logLevel: "warn",
    build: {
      ssr: entry,
      outDir: DIST,
      emptyOutDir: false,
      target: "node26",
      rolldownOptions: {
        external: existsSync(join(PACKAGE_ROOT, "tools/table/server.ts")) ? [] : [/table\/server\.ts$/],
        output: { entryFileNames: "cli.js", chunkFileNames: "cli-[name].js" },
      },
    },
  });
}
