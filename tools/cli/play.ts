import { RuleError } from "../../src/rules/error.ts";
import { SYSTEM_DIR, TABLE_DIR } from "../build/places.ts";
import { checkBuilt } from "../install/system-folder.ts";
import { serveTable } from "../table/server.ts";
import { say } from "./say.ts";

/** Clear of Foundry's own 30000. */
const USUAL_PORT = 30100;
const PORTS_TO_TRY = 20;

interface PlayOptions {
  port?: number | undefined;
  generation?: 13 | 14 | undefined;
}

/** Serves the practice table on a ready fight, until the process is stopped. */
export async function play({ port, generation = 14 }: PlayOptions = {}): Promise<void> {
  checkBuilt(SYSTEM_DIR);
  const { url } = await listen(port, generation);
  console.log(say("Install.serving", { generation, gm: `${url}?user=gm`, player: `${url}?user=player` }));
}

async function listen(asked: number | undefined, generation: 13 | 14) {
  for (let port = asked ?? USUAL_PORT; ; port = port < USUAL_PORT + PORTS_TO_TRY ? port + 1 : 0) {
    try {
      return await serveTable({ systemDir: SYSTEM_DIR, clientDir: TABLE_DIR, generation, port, start: true });
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (syscall !== "listen" || (code !== "EADDRINUSE" && code !== "EACCES")) throw error;
      // Port 0 is the last resort: the operating system picks one.
      if (asked === undefined && port !== 0) continue;
      throw code === "EACCES"
        ? new RuleError("portForbidden", { port })
        : new RuleError("portBusy", { port });
    }
  }
}
