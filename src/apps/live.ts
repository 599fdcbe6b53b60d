import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";

interface Redrawable {
  element?: HTMLElement | null;
  render(options?: AnyObject): unknown;
}

/** `Hooks` for a list of names, whose arguments we ignore. */
const hooks = () =>
  Hooks as unknown as { on(name: string, run: () => void): number; off(name: string, id: number): void };

const LULL_MS = 16;
const LONGEST_MS = 250;

/** Redraws a window when any of the hooks fires, once for a whole run of them. Call the result when it closes. */
export function redrawOn(app: Redrawable, names: readonly string[], options: AnyObject = {}): () => void {
  let first = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const draw = () => {
    // A button that is replaced between press and release loses its click.
    if (app.element?.querySelector("button:active")) return void (timer = setTimeout(draw, LULL_MS));
    first = 0;
    // Unforced, this leaves a closed window closed, and waits its turn behind a render that is under way.
    app.render({ ...options });
  };
  const redraw = () => {
    first ||= performance.now();
    if (performance.now() - first > LONGEST_MS) return;
    clearTimeout(timer);
    timer = setTimeout(draw, LULL_MS);
  };
  const ids = names.map((name) => [name, hooks().on(name, redraw)] as const);
  return () => ids.forEach(([name, id]) => hooks().off(name, id));
}

const LONGEST_PRESS_MS = 2000;

/** A button that is replaced between press and release loses the click, so a redraw waits for the release. */
export async function untilReleased(element: HTMLElement | null | undefined): Promise<void> {
  const until = Date.now() + LONGEST_PRESS_MS;
  while (element?.querySelector("button:active") && Date.now() < until)
    await new Promise((resolve) => setTimeout(resolve, 16));
}
