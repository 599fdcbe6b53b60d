import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

const entry = (name, data) => ({
  _id: name.replaceAll(" ", "").padEnd(16, "0"),
  name,
  _stats: { coreVersion: "13.347" },
  ...data,
});

const token = (name, actor, x, data) =>
  entry(name, { actorId: entry(actor)._id, x: x * 100, y: 200, ...data });

const tokens = [
  token("Hero", "Hero", 2, { actorLink: true, disposition: 1 }),
  token("Orc 1", "Orc", 6),
  token("Orc 2", "Orc", 7),
  token("Lurker", "Orc", 9, { hidden: true }),
];

const PACKS = {
  actors: entry("Wolf", { type: "monster" }),
  items: entry("Rope", { type: "gear" }),
  macros: entry("Shout", { type: "script", command: 'ui.notifications.info("Shouted")' }),
  adventures: entry("Ambush", {
    actors: [entry("Hero", { type: "character" }), entry("Orc", { type: "monster" })],
    journal: [
      entry("Rumors", {
        pages: [entry("Ford", { text: { content: "<p>Ask @UUID[Actor.Hero000000000000].</p>" } })],
      }),
    ],
    scenes: [entry("Road", { width: 1400, height: 1000, padding: 0, tokens })],
  }),
};

/** Copies the sampler system to a new temporary folder, with its packs compiled. */
export async function buildSampler() {
  const dir = await mkdtemp(path.join(tmpdir(), "sampler-"));
  await cp(import.meta.dirname, dir, { recursive: true });
  for (const [name, document] of Object.entries(PACKS)) {
    const sources = path.join(dir, "sources", name);
    await mkdir(sources, { recursive: true });
    await writeFile(
      path.join(sources, "one.json"),
      JSON.stringify({ ...document, _key: `!${name}!${document._id}` }),
    );
    await compilePack(sources, path.join(dir, "packs", name));
  }
  return dir;
}
