import { ID } from "../platform/system.ts";
import { type Footprint, type Side, spacesBetween } from "../rules/ground.ts";
import type { OwnActor } from "./types.ts";
import { documentAt } from "./uuid.ts";

export type Token = TokenDocument.Implementation;

const FEET_IN: [units: RegExp, feet: number][] = [
  [/^(?:yd|yard)/i, 3],
  [/^(?:m|met(?:er|re)s?)\.?$/i, 1 / 0.3048],
];
const TABLE_INCHES = /^(?:in\b|inch|"|″)/i;

export function tokenAt(uuid: string): Token | null {
  const token = documentAt(uuid);
  return token instanceof foundry.documents.TokenDocument ? token : null;
}

export function footprintOf(token: Token | null): Footprint | null {
  const grid = token?.parent?.grid;
  if (!token || !grid) return null;
  // The live position lags behind while a move is animated.
  const { x, y, elevation, width, height } = token._source;
  return { x: x / grid.size, y: y / grid.size, z: elevation / grid.distance, width, height };
}

export function sideOf(actor: OwnActor, token: Token | null): Side {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const disposition = token ? token.disposition : actor.prototypeToken.disposition;
  if (disposition === FRIENDLY || (!token && actor.hasPlayerOwner)) return "friendly";
  return disposition === HOSTILE ? "hostile" : "neutral";
}

/** The range in the rules' inches: 10 feet indoors and 10 yards outside. Null if it cannot be measured. */
export function inchesBetween(from: Token | null, to: Token | null): number | null {
  const [a, b, scene] = [footprintOf(from), footprintOf(to), from?.parent];
  if (!a || !b || !scene || scene !== to?.parent) return null;
  const units = scene.grid.units.trim();
  const distance = spacesBetween(a, b) * scene.grid.distance;
  if (TABLE_INCHES.test(units)) return distance;
  const feet = distance * (FEET_IN.find(([name]) => name.test(units))?.[1] ?? 1);
  return feet / (scene.flags[ID]?.outdoors ? 30 : 10);
}
