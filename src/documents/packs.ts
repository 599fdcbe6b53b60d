import { ID } from "../platform/system.ts";

/** The documents of one of our compendiums. */
export async function packDocuments(name: string): Promise<object[]> {
  return (await game.packs.get(`${ID}.${name}`)?.getDocuments()) ?? [];
}

/** Keeps what is made of a compendium, since a pack forgets its documents after a few minutes. A failure is not kept. */
export function readOnce<Result>(
  name: string,
  make: (documents: unknown[]) => Result,
): () => Promise<Result> {
  let kept: Promise<Result> | undefined;
  return () =>
    (kept ??= packDocuments(name)
      .then(make)
      .catch((error: unknown) => {
        kept = undefined;
        throw error;
      }));
}
