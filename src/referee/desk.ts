import { ruledCards } from "../documents/cards.ts";
import { audienceOf } from "../platform/roll-mode.ts";
import { RuleError } from "../rules/error.ts";
import { finishOutcomes, Forestalled } from "./commit.ts";
import { HANDLERS } from "./handlers/index.ts";
import { claimLead, isReferee } from "./lead.ts";
import type { Requests } from "./requests.ts";
import { type Asked, listen, signal } from "./wire.ts";

/** How long a GM's second tab waits for the first to speak before it takes over. */
const SILENCE_MS = 2000;

let queue: Promise<unknown> = Promise.resolve();
let jobs = 0;
const inHand = new Set<string>();
const watching = new Map<string, ReturnType<typeof setTimeout>>();

export const jobsInHand = (): number => jobs + watching.size;

/** Runs the referee's jobs one at a time, each on a world with no outcome half applied. */
export function enqueue(job: () => Promise<void>): Promise<void> {
  const done = queue.then(async () => {
    if (!isReferee()) return;
    await finishOutcomes();
    await job();
  });
  jobs += 1;
  queue = done.catch(() => {}).then(() => (jobs -= 1));
  return done;
}

export function openDesk(): void {
  listen("ask", (asked, sender) => {
    if (isReferee()) void take(asked, sender);
    else if (game.user.isActiveGM && !watching.has(asked.id))
      watching.set(asked.id, setTimeout(takeOver, SILENCE_MS));
  });
  listen("heard", ({ id }) => {
    clearTimeout(watching.get(id));
    watching.delete(id);
  });
  listen("claim", () => void enqueue(async () => {}));
}

/** Claiming the lead makes everyone send again what is still unanswered. */
function takeOver(): void {
  watching.forEach((timer) => clearTimeout(timer));
  watching.clear();
  if (game.user.isActiveGM) claimLead();
}

async function take(asked: Asked, sender: User.Stored): Promise<void> {
  const { id } = asked;
  signal("heard", { id });
  if (inHand.has(id)) return;
  inHand.add(id);
  try {
    await enqueue(async () => {
      await carryOut(asked, sender);
      signal("answer", { id, refusal: null });
    });
  } catch (error) {
    if (!(error instanceof RuleError)) console.error(error);
    const { code, data } =
      error instanceof RuleError ? error : new RuleError("refereeFailed", { cause: String(error) });
    signal("answer", { id, refusal: { code, data } });
  } finally {
    inHand.delete(id);
  }
}

async function carryOut<Kind extends keyof Requests>(asked: Asked<Kind>, sender: User.Stored): Promise<void> {
  const { id, kind, request, mode } = asked;
  if (ruledCards().some(({ system }) => system.outcome.id === id)) return;
  if (!Object.hasOwn(HANDLERS, kind)) throw new RuleError("badRequest");
  try {
    await HANDLERS[kind](request, { id, sender, audience: audienceOf(mode, sender.id) });
  } catch (error) {
    if (!(error instanceof Forestalled)) throw error;
    await finishOutcomes();
    await carryOut(asked, sender);
  }
}
