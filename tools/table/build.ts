import path from "node:path";
import { build } from "vite";

/** Bundles the practice table's page into `outDir`. */
export async function buildTable(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: path.join(import.meta.dirname, "client"),
    logLevel: "warn",
    build: {
      outDir: path.resolve(outDir),
      emptyOutDir: true,
      target: "chrome132",
      minify: false,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

if (import.meta.main) await buildTable(path.join(import.meta.dirname, "../../dist/table"));
