import fs from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { checkBuilt } from "../../tools/install/system-folder.ts";
import { contents, copyOfProject, linkPackages, node, placeIn, scratch, start, write } from "./support.js";

test("watch rebuilds what changed, and leaves the packs alone unless it must and may", async () => {
  const [project, data] = [
    linkPackages(copyOfProject()),
    scratch({ "Data/systems/reach-and-parry/stale.js": "" }),
  ];
  const [target, packs] = [placeIn(data), join(placeIn(data), "packs")];
  const until = start(process.execPath, ["tools/watch.ts", "--data-path", data], { cwd: project });
  await until(/Updated/);
  checkBuilt(target);
  expect(fs.readdirSync(target)).not.toContain("stale.js");

  const before = contents(packs);
  write(project, { "styles/watched.css": ".watched {}" });
  await until(/Updated reach-and-parry\.css\./);
  expect(fs.readFileSync(join(target, "reach-and-parry.css"), "utf8")).toContain(".watched");
  expect(contents(packs)).toEqual(before);

  const foundry = new ClassicLevel(join(packs, "tables"));
  await foundry.put("opened", "yes");
  const matrix = join(project, "packs/tables/chainmail.csv");
  fs.writeFileSync(matrix, fs.readFileSync(matrix, "utf8").replace(",12,", ",11,"));
  await until(/packs open.*Up to date/s);
  await foundry.close();

  write(project, { "styles/watched.css": ".watched {}" });
  await until(/Updated packs\./);
  checkBuilt(target);
}, 120_000);

test("watch refuses to write over a checkout", () => {
  const data = scratch({ "Data/systems/reach-and-parry/.git/HEAD": "ref" });
  expect(node(["tools/watch.ts", "--data-path", data])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/checkout of source code/),
  });
});
