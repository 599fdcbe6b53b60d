/**
 * The document of the world at an address, or null. A stored address goes stale: once a token is linked, the
 * address of its own actor may throw, or lead to the actor that it was made from.
 */
export function documentAt(uuid: string): unknown {
  if (uuid.startsWith("Compendium.")) return null;
  try {
    const found: { uuid?: string | null } | null = fromUuidSync(uuid);
    return found?.uuid === uuid ? found : null;
  } catch {
    return null;
  }
}
