import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { CLI, node, startTable } from "./support.js";

const play = (...args) => startTable(process.execPath, [CLI, "play", ...args]);

test("play prints an address for each seat, and a second table finds a port of its own", async () => {
  const [first, second] = [await play(), await play("--foundry", "13")];
  expect([first.gm, first.player].map((url) => new URL(url).search)).toEqual(["?user=gm", "?user=player"]);
  expect([first.output, second.output]).toEqual([expect.stringMatching("v14"), expect.stringMatching("v13")]);
  expect(second.gm).not.toBe(first.gm);
  for (const url of [first.gm, second.player]) expect((await fetch(url)).status).toBe(200);
});

test("a busy port that was asked for is refused", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => squatter.close());
  await once(squatter, "listening");
  const { port } = squatter.address();
  expect(node([CLI, "play", "--port", String(port)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});
