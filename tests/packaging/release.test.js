import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { RELEASE_DIR, SYSTEM_DIR } from "../../tools/build/places.ts";
import { contents, node, scratch } from "./support.js";

const { version } = project;
const ZIP = `reach-and-parry-${version}.zip`;

function unzipped(folder) {
  const files = Object.entries(unzipSync(readFileSync(join(folder, ZIP))));
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString("latin1")]));
}

const release = (...args) => node(["tools/build/release.ts", ...args]);

test("the build's zip is the system folder, with a versioned manifest at its root", () => {
  const files = unzipped(RELEASE_DIR);
  expect(files).toEqual(contents(SYSTEM_DIR));
  expect(JSON.parse(files["system.json"])).toMatchObject({ id: "reach-and-parry", version });
});

test("a release has its addresses, in the manifest and in the zip's copy alike", () => {
  const out = scratch();
  expect(release("owner/name", `v${version}`, out).status).toBe(0);
  expect(readdirSync(out)).toEqual([ZIP, "system.json"]);
  const text = readFileSync(join(out, "system.json"), "latin1");
  expect(JSON.parse(text)).toMatchObject({
    version,
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: `https://github.com/owner/name/releases/download/v${version}/${ZIP}`,
  });
  expect(unzipped(out)).toEqual({ ...contents(SYSTEM_DIR), "system.json": text });
});

test.each([
  ["a tag that is not the version", "owner/name", "v0.0.0", /package\.json has version/],
  ["a repository with no owner", "name", `v${version}`, /owner\/name/],
])("%s is refused", (_, repository, tag, message) => {
  const out = scratch();
  expect(release(repository, tag, out)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(out)).toEqual([]);
});
