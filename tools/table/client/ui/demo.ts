import { type Adventure, host } from "../applications/host.ts";
import { canvas } from "./canvas.ts";
import { viewScene } from "./scene.ts";
import { createCombat, enlist } from "./tracker.ts";

const OWNER = 3;

/** Sets a new world up to play: the system's first adventure, the player's characters and a combat. */
export async function startDemo() {
  const { game } = host;
  const pack = [...game.packs].find(
    ({ documentName, index }) => documentName === "Adventure" && index.size > 0,
  );
  const [first] = pack?.index ?? [];
  if (!pack || !first) return;
  await ((await pack.getDocument(first._id)) as Adventure).import({ dialog: false });

  const player = [...game.users].find(({ isGM }) => !isGM);
  for (const actor of game.actors) {
    if (player && actor.type === "character") await actor.update({ ownership: { [player.id]: OWNER } });
  }
  const scene = canvas.scene ?? [...game.scenes][0];
  if (!scene) return;
  await scene.update({ active: true });
  viewScene(scene);
  if (game.combats.size > 0) return;
  const combat = await createCombat();
  if (combat) await enlist(combat, [...scene.tokens]);
}
