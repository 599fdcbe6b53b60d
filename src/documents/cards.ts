import type { Outcome } from "../models/outcome.ts";
import { type Card, isCard } from "./types.ts";

export type Ruled = Card & { system: { outcome: Outcome } };

/** An author can rewrite a message, so only an outcome that a GM wrote is believed. */
export function isRuled(message: ChatMessage.Implementation | undefined): message is Ruled {
  return isCard(message) && !!message.system.outcome && !!message.author?.isGM;
}

const serialOf = (card: Ruled | undefined) => card?.system.outcome.serial;

function inOrder(): Ruled[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const made = ({ _stats }: Ruled) => _stats.createdTime ?? 0;
  return messages
    .filter(isRuled)
    .toSorted((a, b) => a.system.outcome.serial - b.system.outcome.serial || made(a) - made(b));
}

const isRepeat = (card: Ruled, index: number, cards: Ruled[]) =>
  serialOf(card) === serialOf(cards[index - 1]);

/** The referee's cards, oldest first. */
export const ruledCards = (): Ruled[] => inOrder().filter((...each) => !isRepeat(...each));

/** Where two GMs' clients each stored the next outcome, the one that the server got second never counts. */
export const forestalledCards = (): Ruled[] => inOrder().filter(isRepeat);

/** A ruling is about another card, and is undone with it. */
export const canUndo = ({ system }: Ruled): boolean => system.kind !== "ruling" && system.state !== "undone";

export const HP = "system.hp.value";
export const MOUNT_HP = "system.mount.hp";

/** The wounds that await the GM's word, as changes to a path of an actor. */
export function heldWounds(): (uuid: string, path: string) => number {
  const totals = new Map<string, number>();
  for (const { system } of ruledCards()) {
    if (system.state !== "held") continue;
    for (const { uuid, adds } of system.outcome.held) {
      for (const { path, by } of adds)
        totals.set(`${uuid} ${path}`, (totals.get(`${uuid} ${path}`) ?? 0) + by);
    }
  }
  return (uuid, path) => totals.get(`${uuid} ${path}`) ?? 0;
}
