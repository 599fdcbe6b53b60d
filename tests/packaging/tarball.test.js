// The quick check, with no network. `npm run test:package` installs the package for real.
import fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { SYSTEM_DIR } from "../../tools/build/places.ts";
import { PACKAGE_ROOT } from "../../tools/content/csv.ts";
import { contents, placeIn, scratch, startTable, succeed } from "./support.js";

test("the tarball's commands run on its own files and its run-time dependencies", async () => {
  const cwd = scratch();
  succeed("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd], { cwd: PACKAGE_ROOT });
  succeed("tar", ["xzf", `${project.name}-${project.version}.tgz`], { cwd });
  for (const name of Object.keys(project.dependencies)) {
    const link = join(cwd, "node_modules", name);
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(join(PACKAGE_ROOT, "node_modules", name), link, "junction");
  }
  const command = join(cwd, "package", project.bin[project.name]);
  // As npm does when it links a command. The rest is up to the file's first line.
  fs.chmodSync(command, 0o755);

  expect(succeed(command, ["matrix"], { cwd })).toMatch(/^weapon,reach,/);
  succeed(command, ["install", "--data-path", "foundry"], { cwd });
  expect(contents(placeIn(join(cwd, "foundry")))).toEqual(contents(SYSTEM_DIR));
  const { gm } = await startTable(command, ["play", "--port", "0"], { cwd });
  for (const url of [gm, new URL("systems/reach-and-parry/reach-and-parry.js", gm)]) {
    expect((await fetch(url)).status).toBe(200);
  }
});
