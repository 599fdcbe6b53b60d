import { build } from "vite";
import { PACKAGE_ROOT } from "../content/csv.ts";
import { DIST } from "./places.ts";

/** Node does not strip types inside `node_modules`, so an installed command has to be JavaScript. */
export async function buildCommandLine(): Promise<void> {
  await build({
    root: PACKAGE_ROOT,
    configFile: false,
    logLevel: "warn",
    build: {
      ssr: "tools/cli/main.ts",
      outDir: DIST,
      emptyOutDir: false,
      target: "node26",
      rolldownOptions: { output: { entryFileNames: "cli.js", chunkFileNames: "cli-[name].js" } },
    },
  });
}
