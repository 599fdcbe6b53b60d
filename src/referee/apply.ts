import { type CombatDocument, storedMelee } from "../documents/fight.ts";
import { isOwnActor } from "../documents/types.ts";
import { documentAt } from "../documents/uuid.ts";
import type { Change } from "../models/outcome.ts";
import { deadStatus } from "../platform/statuses.ts";
import { ID } from "../platform/system.ts";
import { patchState } from "../rules/state-diff.ts";
import { stored, type Subject } from "./draft.ts";

interface Writable extends Subject {
  parent: unknown;
  update(changes: object): Promise<unknown>;
}

/** Where a document records the last outcome that changed it. */
export const MARK = `flags.${ID}.applied`;

/** Null if it has been deleted, which is no reason to hold back the rest of an outcome. */
export const subjectAt = (uuid: string) => documentAt(uuid) as Writable | null;

export const isCombat = (subject: unknown): subject is CombatDocument =>
  subject instanceof foundry.documents.Combat;

/** Safe to repeat: a document that bears the outcome's id is left alone. */
export async function applyChanges(id: string, changes: Change[]): Promise<void> {
  // An unlinked actor and its items are stored in one token, so they are written in turn.
  const groups = Map.groupBy(changes, ({ uuid }) => uuid.split(".Item.")[0]);
  const writeInTurn = async (group: Change[]) => {
    for (const change of group) await applyChange(id, change);
  };
  await Promise.all([...Array.from(groups.values(), writeInTurn), markDefeated(changes)]);
}

async function applyChange(id: string, change: Change): Promise<void> {
  const subject = subjectAt(change.uuid);
  if (!subject || stored(subject, MARK) === id) return;
  try {
    for (const { id: status, active } of change.statuses) {
      if (!isOwnActor(subject) || subject.statuses.has(status) === active) continue;
      await subject.toggleStatusEffect(status, { active, overlay: status === deadStatus() });
    }
    await write(subject, id, change);
  } catch (error) {
    if (subjectAt(change.uuid)) throw error;
  }
}

async function write(subject: Writable, id: string, { adds, sets, melee }: Change): Promise<void> {
  const update: Record<string, unknown> = {};
  for (const { path, by } of adds) update[path] = Number(stored(subject, path)) + by;
  for (const { path, to } of sets) update[path] = to;
  if (melee && isCombat(subject)) update[`flags.${ID}.melee`] = patchState(storedMelee(subject), melee);
  // Another client may have finished it while the statuses were being set.
  if (Object.keys(update).length === 0 || stored(subject, MARK) === id) return;
  await subject.update(foundry.utils.expandObject({ ...update, [MARK]: id }));
}

/** The tracker's skull is a field of the combatant as well as a status. */
async function markDefeated(changes: Change[]): Promise<void> {
  const fallen = new Map(
    changes.flatMap(({ uuid, statuses }) =>
      statuses.filter(({ id }) => id === deadStatus()).map(({ active }) => [uuid, active]),
    ),
  );
  if (fallen.size === 0) return;
  for (const combat of game.combats) {
    const updates = combat.combatants.contents.flatMap(({ id, actor, defeated }) => {
      const wanted = fallen.get(actor?.uuid ?? "") ?? defeated;
      return wanted === defeated ? [] : [{ _id: id, defeated: wanted }];
    });
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}
