import { onGmPage } from "./page.ts";
import { median, type Row } from "./report.ts";

/** Figures a side, and the most milliseconds that we accept. */
const SIZES = [
  [20, 250],
  [10_000, 1000],
  [100_000, 5000],
] as const;
const RUNS = 5;

/** Times a clash on the practice table, from the GM's attack until its losses are written. */
export default function battle(): Promise<Row[]> {
  return onGmPage(async (page) => {
    const rows: Row[] = [];
    for (const [figures, aim] of SIZES) {
      const value = median(await page.evaluate(measure, { figures, runs: RUNS }));
      const size = `${figures.toLocaleString("en")} figures a side`;
      rows.push({ interface: "Battle", job: "Heavy horse attack light foot", size, value, unit: "ms", aim });
    }
    return rows;
  });
}

/** Runs in the page. This pairing rolls the most dice: four for each attacking figure. */
async function measure({ figures, runs }: { figures: number; runs: number }): Promise<number[]> {
  const { api } = game.system as unknown as {
    api: { attack(by: unknown, orders: object): Promise<boolean> };
  };
  const raise = (troops: "heavy-horse" | "light-foot") => {
    const system = { troops, hp: { value: figures, max: figures } };
    return getDocumentClass("Actor").create({ name: troops, type: "unit", system });
  };
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const [horse, target] = [await raise("heavy-horse"), await raise("light-foot")];
    const start = performance.now();
    if (!(await api.attack(horse, { target }))) throw new Error("The attack was refused");
    times.push(performance.now() - start);
  }
  return times;
}
