import { expect, test } from "vitest";
import { markdownTable, median, percentile, timings } from "../../tools/bench/report.ts";
import { node } from "./support.js";

test("percentiles are by nearest rank", () => {
  const samples = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect([0, 7, 95, 100].map((percent) => percentile(samples, percent))).toEqual([1, 7, 95, 100]);
  expect(median([9, 10, 1])).toBe(9);
  expect(() => median([])).toThrow(RangeError);
});

test("warm-up runs are not counted", async () => {
  let calls = 0;
  expect(await timings(() => calls++, 3, 2)).toHaveLength(3);
  expect(calls).toBe(5);
});

test("the table rounds its figures and marks a missed aim", () => {
  const row = { interface: "Sheet", job: "a|b", size: 10, unit: "ms" };
  const table = markdownTable([
    { ...row, value: 1.2345, aim: "1 or more" },
    { ...row, value: 1234.4, aim: 100 },
  ]);
  expect(table.split("\n").slice(2)).toEqual([
    "| Sheet | a\\|b | 10 | 1.23 ms | 1 or more |",
    "| Sheet | a\\|b | 10 | 1,234 ms | 100 ms (missed) |",
  ]);
});

test("the runner prints the start-up size and the hardware, and refuses an unknown name", () => {
  expect(node(["tools/bench.ts", "startup"]).stdout).toMatch(/\| Start-up .* kB \|\n\nMeasured on \d+ cores/);
  expect(node(["tools/bench.ts", "report"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Choose from/),
  });
});
