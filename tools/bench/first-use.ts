import type { Page } from "playwright-core";
import { onGmPage } from "./page.ts";
import { median, type Row } from "./report.ts";

const RUNS = 5;
const LATENCIES = [0, 50];
const WINDOWS = { Sheet: "sheet", Board: "openBoard", Workshop: "openWorkshop" };

/** Times a window's first opening after a load, when its code, templates and compendiums have yet to be fetched. */
export default function firstUse(): Promise<Row[]> {
  return onGmPage(async (page) => {
    await page.evaluate(async () => {
      const items = [{ name: "Sword", type: "weapon" as const }];
      await getDocumentClass("Actor").create({ name: "Porter", type: "character", items });
    });
    const rows: Row[] = [];
    for (const [where, opener] of Object.entries(WINDOWS)) {
      for (const latency of LATENCIES) {
        const samples = [];
        for (let run = 0; run < RUNS; run++) samples.push(await afterLoad(page, opener, latency));
        const size = latency ? `Server ${latency} ms away` : "Local server";
        rows.push({ interface: where, job: "First opening", size, value: median(samples), unit: "ms" });
      }
    }
    return rows;
  });
}

async function afterLoad(page: Page, opener: string, latency: number): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.clearBrowserCache");
  await page.reload({ waitUntil: "networkidle" });
  const unlimited = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await session.send("Network.emulateNetworkConditions", { ...unlimited, latency });
  const time = await page.evaluate(timeOpening, opener);
  await session.detach();
  return time;
}

/** Runs in the page. */
async function timeOpening(opener: string): Promise<number> {
  const { api } = game.system as unknown as { api: Record<string, () => Promise<unknown>> };
  const sheet = game.actors.contents[0]?.sheet as foundry.applications.api.ApplicationV2;
  const start = performance.now();
  await (opener === "sheet" ? sheet.render({ force: true }) : api[opener]!());
  document.body.getBoundingClientRect();
  return performance.now() - start;
}
