export async function buildPacks(_outDir: string): Promise<void> {}
