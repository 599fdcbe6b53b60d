import { onGmPage } from "./page.ts";
import { median, type Row } from "./report.ts";

const SIZES = [30, 300];
const RUNS = 11;
const AIM = 100;
const JOBS = { open: "Open", redraw: "Redraw, on the Gear tab" };

/** Times a character's sheet on the practice table, from the call to render until the page is laid out. */
export default function sheet(): Promise<Row[]> {
  return onGmPage(async (page) => {
    const rows: Row[] = [];
    for (const size of SIZES) {
      const times = await page.evaluate(measure, { size, runs: RUNS });
      for (const job of ["open", "redraw"] as const) {
        const figure = { value: median(times[job]), unit: "ms", aim: AIM };
        rows.push({ interface: "Sheet", job: JOBS[job], size: `${size} items`, ...figure });
      }
    }
    return rows;
  });
}

/** Runs in the page. A tenth of the items are weapons, a tenth armor, a fifth spells and the rest gear. */
async function measure({ size, runs }: { size: number; runs: number }) {
  const mix = ["weapon", "armor", "spell", "spell", "gear", "gear", "gear", "gear", "gear", "gear"] as const;
  const items = Array.from({ length: size }, (_, index) => ({
    name: `Thing ${index}`,
    type: mix[index % mix.length] ?? "gear",
  }));
  const actor = await getDocumentClass("Actor").create({ name: "Porter", type: "character", items });
  const app = actor?.sheet as foundry.applications.api.ApplicationV2;
  const timed = async () => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await app.render({ force: true });
    app.element.getBoundingClientRect();
    return performance.now() - start;
  };

  // The first opening fetches what it needs, and has a benchmark of its own.
  await timed();
  const times = { open: [] as number[], redraw: [] as number[] };
  for (let run = 0; run < runs; run++) {
    await app.close();
    times.open.push(await timed());
    app.changeTab("gear", "primary");
    times.redraw.push(await timed());
    app.changeTab("fight", "primary");
  }
  await app.close();
  return times;
}
