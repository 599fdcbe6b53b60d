import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { filesIn } from "../../tools/build/files.ts";
import { PACKAGE_ROOT } from "../../tools/content/csv.ts";

export const CLI = join(PACKAGE_ROOT, "dist/cli.js");

export const placeIn = (dataFolder) => join(dataFolder, "Data/systems/reach-and-parry");

/** An empty folder that goes when the test ends, filled from `{path: text}`. */
export function scratch(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "reach-and-parry-test-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return write(folder, files);
}

export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** `{path: content}`, one character to a byte. */
export const contents = (folder) =>
  Object.fromEntries(filesIn(folder).map((file) => [file, fs.readFileSync(join(folder, file), "latin1")]));

/** The working tree as a fresh clone would have it: nothing installed and nothing built. */
export function copyOfProject() {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", listing, { cwd: PACKAGE_ROOT, encoding: "utf8" }).split("\0");
  const folder = scratch();
  for (const file of files.filter((name) => name && fs.existsSync(join(PACKAGE_ROOT, name)))) {
    fs.cpSync(join(PACKAGE_ROOT, file), join(folder, file));
  }
  return folder;
}

export function linkPackages(folder) {
  fs.symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

const run = (program, args, options) => spawnSync(program, args, { encoding: "utf8", ...options });

export const node = (args, options) => run(process.execPath, args, { cwd: PACKAGE_ROOT, ...options });

/** The standard output of a command that has to succeed. */
export function succeed(program, args, options) {
  const { status, stdout, stderr } = run(program, args, options);
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Starts a command that runs until the test ends. `until` gives what it has printed since the last call. */
export function start(program, args, options) {
  const child = spawn(program, args, { detached: true, ...options });
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  onTestFinished(async () => {
    // The whole group, since npm and the watcher start processes of their own.
    if (child.exitCode === null) process.kill(-Number(child.pid));
    await closed;
  });
  return async function until(pattern, timeout = 45_000) {
    await expect.poll(() => pattern.test(output) || child.exitCode !== null, { timeout }).toBe(true);
    expect(output).toMatch(pattern);
    const seen = output;
    output = "";
    return seen;
  };
}

/** Starts the practice table, and gives the addresses that it prints. */
export async function startTable(program, args, options) {
  const output = await start(program, args, options)(/Ctrl\+C/, options?.patience);
  const [gm, player] = output.match(/http:\/\/127\.0\.0\.1\S+/g);
  return { gm, player, output };
}
