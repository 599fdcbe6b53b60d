import { CONFIG } from "../core/config.ts";

/** The faces that a test has asked for, last first. */
let fixed: number[] = [];

/** Replaces the queue of faces that this client's next dice show. */
export function fixDice(faces: number[]): void {
  fixed = faces.toReversed();
}

/** Makes this client's dice repeatable, with the mulberry32 generator. */
export function seedDice(seed: number): void {
  let state = seed;
  CONFIG.Dice.randomUniform = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function rollFace(faces: number): number {
  const face = fixed.pop() ?? Math.floor(CONFIG.Dice.randomUniform() * faces) + 1;
  if (face < 1 || face > faces) throw new Error(`A d${faces} cannot show the fixed face ${face}.`);
  return face;
}
