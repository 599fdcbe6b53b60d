import fs from "node:fs";
import { basename, dirname, join } from "node:path";

/**
 * Makes `target` a copy of `source`, whole or not at all.
 *
 * The new and the old copy wait one level down, in a hidden folder beside the target. There they are on the
 * same disk, so a rename is atomic, and Foundry takes neither for a system even if we are killed.
 */
export function replaceFolder(source: string, target: string): void {
  const parent = dirname(target);
  const prefix = `.${basename(target)}-installing-`;
  fs.mkdirSync(parent, { recursive: true });
  const stage = fs.mkdtempSync(join(parent, `${prefix}${process.pid}-`));
  const [fresh, old] = [join(stage, "new"), join(stage, "old")];
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } catch (error) {
    // If this fails too, the stage stays, and the error says where the old copy is.
    if (fs.existsSync(old)) fs.renameSync(old, target);
    discard(stage);
    throw error;
  }
  discard(stage);
  for (const name of fs.readdirSync(parent)) {
    const owner = name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length));
    if (owner && !isRunning(Number(owner[1]))) discard(join(parent, name));
  }
}

function discard(stage: string): void {
  try {
    fs.rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The outcome is settled by now, and the next install clears what is left.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
