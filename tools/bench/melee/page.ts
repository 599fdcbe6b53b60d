// These run in the page, so each stands alone.

/** Clicks a button or, given none, attacks by macro. Times the new card's layout, and the referee's answer. */
export async function timeCard({ button, fighter }: { button: string; fighter: string }) {
  const { api } = game.system as unknown as {
    api: { attack(fighter: string): unknown; pendingRequests(): number };
  };
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  // Lets the redraws of the last round finish, as they would have for a person.
  do await pause(60);
  while (button && !document.querySelector(button));

  const log = document.querySelector(".chat-log")!;
  const last = log.lastElementChild;
  const { promise: shown, resolve } = Promise.withResolvers<void>();
  const observer = new MutationObserver(() => {
    if (log.lastElementChild !== last && log.lastElementChild?.querySelector(".rp-card")) resolve();
  });
  observer.observe(log, { childList: true });

  const start = performance.now();
  if (button) document.querySelector<HTMLElement>(button)?.click();
  else api.attack(fighter);
  await shown;
  log.lastElementChild?.getBoundingClientRect();
  const card = performance.now() - start;
  observer.disconnect();
  while (api.pendingRequests() > 0) await pause(0);
  return { card, done: performance.now() - start };
}

/** Times the open board and the newest card, each until it is laid out. */
export async function timeRenders(runs: number) {
  const board = foundry.applications.instances.get("reach-and-parry-board")!;
  const log = document.querySelector(".chat-log")!;
  const timed = async (draw: () => Promise<unknown>) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await draw();
    log.getBoundingClientRect();
    return performance.now() - start;
  };
  const times = { board: [] as number[], card: [] as number[] };
  for (let run = 0; run < runs; run++) {
    times.board.push(await timed(() => board.render()));
    times.card.push(await timed(async () => log.append(await game.messages.contents.at(-1)!.renderHTML())));
    log.lastElementChild?.remove();
  }
  return times;
}

/** Fills the log with copies of its first card, as if they had been played long ago. */
export async function addOldCards(count: number): Promise<void> {
  const model = game.messages.contents[0]!.toObject();
  const copies = Array.from({ length: count }, (_, index) => {
    const outcome = { id: `old${index}`, serial: index - count };
    return foundry.utils.mergeObject(structuredClone(model), { system: { outcome } });
  });
  await getDocumentClass("ChatMessage").createDocuments(copies as never);
}
