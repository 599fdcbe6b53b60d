import { join } from "node:path";
import { PACKAGE_ROOT } from "../content/csv.ts";

export const DIST = join(PACKAGE_ROOT, "dist");
export const SYSTEM_DIR = join(DIST, "reach-and-parry");
export const TABLE_DIR = join(DIST, "table");
export const RELEASE_DIR = join(DIST, "release");
