/** A path such as `weapons/swords/sword-guard` is one of Foundry's own icons. */
export function iconOf(name: string): string {
  return `icons/${name.includes("/") ? name : "equipment/chest/shirt-collared-brown"}.webp`;
}
