import { readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import Papa from "papaparse";

/** Found by search, since this code runs both from `tools/` and bundled into `dist/`. */
export const PACKAGE_ROOT = dirname(findPackageJSON(import.meta.url) ?? "");

export const packPath = (path: string): string => join(PACKAGE_ROOT, "packs", path);

/** One of our own files under `packs/`, as records by heading. */
export function readCsv(path: string): Record<string, string>[] {
  const { data, errors } = Papa.parse<Record<string, string>>(readFileSync(packPath(path), "utf8"), {
    delimiter: ",",
    header: true,
    skipEmptyLines: true,
  });
  const [fault] = errors;
  if (fault) throw new Error(`packs/${path}, row ${(fault.row ?? 0) + 2}: ${fault.message}`);
  return data;
}
