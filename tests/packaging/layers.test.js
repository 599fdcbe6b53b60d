import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../tools/content/csv.ts";
import { node, scratch } from "./support.js";

/** Lowest first. Those that share a rung may import each other. */
const RUNGS = [["rules"], ["formats"], ["platform"], ["models", "documents"], ["referee"], ["apps"]];
const LAYERS = RUNGS.flat();
const rungOf = (layer) => RUNGS.findIndex((rung) => rung.includes(layer));

/** The files that the project's own configuration refuses under `rule`. */
function refused(files, rule) {
  const cwd = scratch({ ...files, ".oxlintrc.json": readFileSync(join(PACKAGE_ROOT, ".oxlintrc.json")) });
  const { stdout } = node([join(PACKAGE_ROOT, "node_modules/oxlint/bin/oxlint"), "--format=json"], { cwd });
  const faults = JSON.parse(stdout).diagnostics.filter(
    ({ code, severity }) => code.includes(rule) && severity === "error",
  );
  return faults.map(({ filename }) => filename).toSorted();
}

test.each([
  ["an import", (path) => `import { x } from "${path}";\nexport const y = x;`],
  ["a re-export", (path) => `export { x } from "${path}";`],
  ["a lazy import", (path) => `export const y = () => import("${path}");`],
])("the linter refuses %s against the layers", (_, source) => {
  const files = {};
  const upward = [];
  for (const from of LAYERS) {
    for (const to of [...LAYERS.filter((layer) => rungOf(layer) > rungOf(from)), "../tools"]) {
      upward.push(`src/${from}/deep/${to.replace("../", "")}.ts`);
      files[upward.at(-1)] = source(`../../${to}/x.ts`);
    }
    files[`src/${from}/deep/allowed.ts`] = source("../../rules/x.ts");
  }
  expect(refused(files, "no-restricted-imports")).toEqual(upward.toSorted());
});

test("the linter keeps Foundry out of the rules and the formats", () => {
  const files = Object.fromEntries(
    LAYERS.map((layer) => [`src/${layer}/x.ts`, "export const x = game.user;"]),
  );
  expect(refused(files, "no-restricted-globals")).toEqual(["src/formats/x.ts", "src/rules/x.ts"]);
});

test("the linter refuses two files that import each other", () => {
  const importing = (other) => `import { x as y } from "./${other}.ts";\nexport const x = () => y;`;
  const files = { "src/rules/a.ts": importing("b"), "src/rules/b.ts": importing("a") };
  expect(refused(files, "no-cycle")).toEqual(Object.keys(files));
});

test("only the platform knows v13 from v14", () => {
  const knowing = globSync("src/**/*.ts", { cwd: PACKAGE_ROOT }).filter((file) =>
    /\bisV13\b|\brelease\.generation\b/.test(readFileSync(join(PACKAGE_ROOT, file), "utf8")),
  );
  expect(new Set(knowing.map((file) => file.split(/[\\/]/)[1]))).toEqual(new Set(["platform"]));
});
