import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../tools/content/csv.ts";
import { node, scratch, write } from "./support.js";

const lock = (packages) => JSON.stringify({ packages });
const installed = (version) => ({
  "node_modules/.package-lock.json": lock({ "node_modules/a": { version } }),
});

/** A project that wants `a` at 2.0.0, with an `npm` that only says that it was called. */
function project(files, npmStatus = 0) {
  const folder = scratch({
    "tools/setup.ts": fs.readFileSync(join(PACKAGE_ROOT, "tools/setup.ts")),
    "package-lock.json": lock({
      "": {},
      "node_modules/a": { version: "2.0.0" },
      "node_modules/for-another-platform": { version: "1.0.0", optional: true },
    }),
    "bin/npm": `#!/bin/sh\necho "called npm $1"; exit ${npmStatus}`,
    ...files,
  });
  fs.chmodSync(join(folder, "bin/npm"), 0o755);
  return folder;
}

const setUp = (cwd) => node(["tools/setup.ts"], { cwd, env: { PATH: join(cwd, "bin") } });

test.each([
  ["missing", {}, true],
  ["stale", installed("1.0.0"), true],
  ["current", installed("2.0.0"), false],
])("dependencies that are %s", (_, files, installs) => {
  const { status, stdout } = setUp(project(files));
  expect([status, stdout.includes("called npm ci")]).toEqual([0, installs]);
});

test("nothing is installed through a link", () => {
  const folder = project({});
  fs.symlinkSync(join(scratch(installed("1.0.0")), "node_modules"), join(folder, "node_modules"));
  expect(setUp(folder)).toMatchObject({ status: 0, stdout: "", stderr: expect.stringMatching(/is a link/) });
});

test("a failed install stops the script", () => {
  expect(setUp(project({}, 1))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Could not install/),
  });
});

test.each([
  ["Playwright's download", "npx", 0],
  ["apt, as root, when the download fails", "apt-get", process.getuid?.() === 0 ? 0 : 1],
  ["nowhere, with a clear message", "", 1],
])("a missing browser comes from %s", (_, supplier, status) => {
  const cwd = scratch();
  const bin = join(cwd, "bin");
  for (const name of ["npx", "apt-get"]) {
    const script =
      name === supplier ? `case "$*" in *install*chromium) : > "${bin}/chromium";; esac` : "exit 1";
    write(bin, { [name]: `#!/bin/sh\n${script}` });
    fs.chmodSync(join(bin, name), 0o755);
  }
  // With no npm on this PATH, the project's own packages are safe.
  const result = node(["tools/setup.ts", "--browser"], { env: { PATH: bin, PLAYWRIGHT_BROWSERS_PATH: cwd } });
  expect([result.status, /need Chromium/.test(result.stderr)]).toEqual([status, status === 1]);
});
