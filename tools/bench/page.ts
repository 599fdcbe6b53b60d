import type { Page } from "playwright-core";
import { SYSTEM_DIR, TABLE_DIR } from "../build/places.ts";
import { launchChromium } from "../table/browser.ts";
import { serveTable } from "../table/server.ts";

/** Runs a job on the GM's page of an empty practice table. */
export async function onGmPage<Result>(job: (page: Page) => Promise<Result>): Promise<Result> {
  await using stack = new AsyncDisposableStack();
  const server = await serveTable({ systemDir: SYSTEM_DIR, clientDir: TABLE_DIR, generation: 14 });
  stack.defer(() => server.close());
  const browser = stack.use(await launchChromium());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${server.url}?user=gm`);
  await page.waitForFunction("globalThis.game?.ready");
  return await job(page);
}
