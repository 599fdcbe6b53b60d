// Runs the benchmarks in tools/bench/, or those named, and prints their figures as Markdown.
import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { type Benchmark, hardware, markdownTable, type Row } from "./bench/report.ts";
import { runScript, UsageError } from "./build/script.ts";
import { STARTUP_LIMIT, startupBytes } from "./build/startup.ts";

async function findBenchmarks(): Promise<Map<string, Benchmark>> {
  const found = new Map<string, Benchmark>([["startup", startup]]);
  for (const file of globSync("*.ts", { cwd: join(import.meta.dirname, "bench") }).toSorted()) {
    const { default: benchmark } = await import(`./bench/${file}`);
    if (typeof benchmark === "function") found.set(basename(file, ".ts"), benchmark);
  }
  return found;
}

async function startup(): Promise<Row[]> {
  const figures = { value: startupBytes() / 1000, unit: "kB", aim: STARTUP_LIMIT / 1000 };
  return [{ interface: "Start-up", job: "Script loaded, gzipped", size: "", ...figures }];
}

await runScript(async () => {
  const benchmarks = await findBenchmarks();
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !benchmarks.has(name));
  if (unknown !== undefined) {
    throw new UsageError(
      `There is no benchmark “${unknown}”. Choose from: ${[...benchmarks.keys()].join(", ")}.`,
    );
  }
  const rows: Row[] = [];
  for (const [name, benchmark] of benchmarks) {
    if (asked.length > 0 && !asked.includes(name) && name !== "startup") continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await benchmark()));
  }
  console.log(`${markdownTable(rows)}\n\nMeasured on ${hardware()}.`);
});
