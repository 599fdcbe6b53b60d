import { type Ruled, ruledCards } from "../documents/cards.ts";
import { type CardData, postCard } from "../documents/post.ts";
import { saveSetting, setting } from "../platform/settings.ts";
import { applyChanges } from "./apply.ts";
import type { Draft } from "./draft.ts";
import type { Context } from "./requests.ts";

/** Another GM's client stored an outcome first, so this one was worked out from a state that is gone. */
export class Forestalled extends Error {}

/** Stores an outcome on its card, and only then applies it. */
export async function commit({ id }: Context, card: CardData, draft: Draft, held?: Draft): Promise<void> {
  const serial = setting("applied") + 1;
  const outcome = { id, serial, changes: draft.changes, held: held?.changes ?? [] };
  const message = await postCard({ ...card, outcome });
  // Every client hears of messages in one order, so all agree on which came first.
  if (ruledCards().find(({ system }) => system.outcome.serial === serial)?.id !== message.id) {
    await message.delete();
    throw new Forestalled();
  }
  await finishOutcomes();
}

/** For a change with no dice and no card, such as a declaration that has to wait. It is a single write. */
export const commitQuietly = ({ id }: Pick<Context, "id">, draft: Draft): Promise<void> =>
  applyChanges(id, draft.changes);

/** Applies whatever was stored and not finished, as after a reload. */
export async function finishOutcomes(): Promise<void> {
  for (const card of ruledCards()) if (card.system.outcome.serial > setting("applied")) await finish(card);
}

async function finish(card: Ruled): Promise<void> {
  const { id, serial, changes } = card.system.outcome;
  await applyChanges(id, changes);
  await saveSetting("applied", serial);
  Hooks.callAll("reachAndParry.outcome", card);
}
