import { availableParallelism, cpus, totalmem } from "node:os";

/** One measured figure. */
export interface Row {
  /** What the user touches: "Sheet", "Command line". */
  interface: string;
  job: string;
  /** The size of the input, in words: "20 fighters". */
  size: string | number;
  value: number;
  unit: string;
  /** The highest value that we accept, in the same unit, or an aim in words: "100 or more". */
  aim?: number | string;
}

/** The default export of a benchmark in this folder. */
export type Benchmark = () => Promise<Row[]>;

/** By nearest rank, so the result is always one of the samples. `percent` runs from 0 to 100. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.max(1, Math.ceil((percent * samples.length) / 100));
  const value = samples.toSorted((a, b) => a - b)[rank - 1];
  if (value === undefined) throw new RangeError(`No percentile ${percent} in ${samples.length} samples`);
  return value;
}

export const median = (samples: readonly number[]): number => percentile(samples, 50);

/** The milliseconds that each of `runs` calls takes, after `warmups` calls that are not counted. */
export async function timings(job: () => unknown, runs = 20, warmups = 1): Promise<number[]> {
  const samples: number[] = [];
  for (let run = 0; run < warmups + runs; run++) {
    const start = performance.now();
    await job();
    samples.push(performance.now() - start);
  }
  return samples.slice(warmups);
}

export function hardware(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? "an unknown processor"}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${processor}, ${memory}, ${process.platform} ${process.arch}, Node.js ${process.versions.node}`;
}

const figure = new Intl.NumberFormat("en-US", {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: "morePrecision",
});

export function markdownTable(rows: readonly Row[]): string {
  const line = (cells: unknown[]) =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  const body = rows.map((row) => [
    row.interface,
    row.job,
    row.size,
    `${figure.format(row.value)} ${row.unit}`,
    aimOf(row),
  ]);
  return [["Interface", "Job", "Size", "Measured", "Aim"], ["---", "---", "---", "--:", "--:"], ...body]
    .map(line)
    .join("\n");
}

function aimOf({ value, unit, aim }: Row): string {
  if (typeof aim !== "number") return aim ?? "";
  return `${figure.format(aim)} ${unit}${value > aim ? " (missed)" : ""}`;
}
