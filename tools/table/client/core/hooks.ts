type Callback = (...args: never[]) => unknown;

interface Hooked {
  hook: string;
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Hooked[]> = {};
let lastId = 0;

/** Runs the system's code as Foundry does: an error is logged, and the table carries on. */
export function guarded<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function run(entry: Hooked, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  return guarded(() => entry.fn(...(args as never[])));
}

export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Callback): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, which: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  /** Stops at the first synchronous `false`. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((entry) => run(entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },
};
