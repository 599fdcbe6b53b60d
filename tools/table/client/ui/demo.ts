import { idOf } from "../../shared/json.ts";
import { OWNERSHIP } from "../../shared/users.ts";
import { game } from "../core/game.ts";
import type { Adventure } from "../documents/small.ts";
import { canvas } from "./canvas.ts";
import { createCombat, enlist } from "./tracker.ts";

/** Sets a new world up to play: the system's first adventure, the player's characters and a combat. */
export async function startDemo() {
  const pack = [...game.packs].find(
    ({ documentName, index }) => documentName === "Adventure" && index.size > 0,
  );
  const [first] = pack?.index ?? [];
  if (!pack || !first) return;
  await ((await pack.getDocument(idOf(first))) as Adventure).import({ dialog: false });

  const player = game.users.players[0];
  for (const actor of game.actors) {
    if (player && actor.type === "character")
      await actor.update({ ownership: { [player.id]: OWNERSHIP.OWNER } });
  }
  const scene = canvas.scene ?? [...game.scenes][0];
  if (!scene) return;
  await scene.activate();
  if (game.combats.size > 0) return;
  const combat = await createCombat();
  if (combat) await enlist(combat, [...scene.tokens]);
}
