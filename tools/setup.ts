// Readies a fresh clone. It imports no package, since it runs before any is installed.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");

type Packages = Record<string, { version?: string; optional?: boolean }>;

const packagesIn = (lockFile: string): Packages =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

/** Compares the lock file with npm's record of what it installed. File dates mean nothing after a checkout. */
function isCurrent(): boolean {
  const installed = packagesIn(join(ROOT, "node_modules/.package-lock.json"));
  return Object.entries(packagesIn(join(ROOT, "package-lock.json"))).every(
    ([path, { version, optional }]) =>
      path === "" || (path in installed ? installed[path]?.version === version : optional),
  );
}

function run(command: string): boolean {
  console.log(`> ${command}`);
  try {
    execSync(command, { cwd: ROOT, stdio: "inherit" });
    return true;
  } catch {
    return false;
  }
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function ensurePackages(): void {
  if (isCurrent()) return;
  if (lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.warn(
      "node_modules is out of date, but it is a link, so it was left alone. Update it at its source.",
    );
    return;
  }
  // No dependency needs its install script, and our own `prepare` would build a second time.
  if (!run("npm ci --include=dev --ignore-scripts --no-audit --no-fund")) {
    fail("Could not install the dependencies: see npm’s message above.");
  }
}

async function hasBrowser(): Promise<boolean> {
  const { findBrowser } = await import("./table/browser.ts");
  try {
    return Boolean(findBrowser());
  } catch {
    return false;
  }
}

async function ensureBrowser(): Promise<void> {
  if (await hasBrowser()) return;
  if (run("npx --no -- playwright-core install --no-shell chromium") && (await hasBrowser())) return;
  if (process.getuid?.() === 0 && run("command -v apt-get")) {
    // One unreachable source fails the update, yet the others may well have the package.
    run("apt-get update -qq");
    run("DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium");
  }
  if (!(await hasBrowser()))
    fail("The browser tests need Chromium or Chrome. Install one, and put it on your PATH.");
}

ensurePackages();
if (process.argv.includes("--browser")) await ensureBrowser();
