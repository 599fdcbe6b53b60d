import { BLANK_IMAGE } from "./shared/protocol.ts";

const NAMES = {
  "weapons/daggers": ["dagger-straight-blue", "dagger-black"],
  "weapons/swords": [
    "sword-guard",
    "sword-guard-brown",
    "shortsword-guard-brown",
    "greatsword-crossguard-steel",
    "scimitar-guard-brown",
  ],
  "weapons/axes": ["axe-broad-black", "axe-battle-black", "axe-battle-worn", "axe-double"],
  "weapons/maces": [
    "mace-flanged-steel",
    "mace-round-spiked-black",
    "mace-spiked-steel-grey",
    "flail-ball-grey",
    "flail-spiked-grey",
  ],
  "weapons/hammers": ["hammer-war-spiked"],
  "weapons/clubs": ["club-simple-black"],
  "weapons/staves": ["staff-simple"],
  "weapons/polearms": [
    "spear-flared-worn-grey",
    "spear-simple-engraved",
    "pike-flared-brown",
    "halberd-crescent-steel",
    "glaive-simple",
    "javelin-simple",
  ],
  "weapons/bows": [
    "shortbow-leather",
    "shortbow-recurve",
    "longbow-leather-green",
    "longbow-recurve-brown",
    "bow-recurve-black",
  ],
  "weapons/crossbows": ["crossbow-simple-brown", "crossbow-heavy-black"],
  "weapons/slings": ["slingshot-wood"],
  "weapons/guns": ["gun-blunderbuss-gold"],
  "weapons/ammunition": ["arrows-fletching"],
  "equipment/chest": [
    "shirt-collared-brown",
    "breastplate-quilted-brown",
    "breastplate-scale-leather",
    "breastplate-scale-grey",
    "breastplate-banded-steel",
    "breastplate-layered-steel",
    "breastplate-cuirass-steel-grey",
  ],
  "equipment/head": ["helm-spangen"],
  "equipment/shield": [
    "heater-steel-gold",
    "kite-bronze-boss-brown",
    "round-wooden-boss-steel-brown",
    "buckler-wooden-boss-steel",
  ],
  "environment/creatures": ["horse-brown"],
  "environment/people": [
    "cavalry",
    "cavalry-heavy",
    "charge",
    "infantry",
    "infantry-armored",
    "infantry-army",
    "spearfighter",
    "commoner",
  ],
  "creatures/abilities": ["bear-roar-bite-brown", "fangs-teeth-bite", "dragon-fire-breath-orange"],
  "creatures/claws": ["claw-curved-jagged-gray"],
  "creatures/mammals": [
    "wolf-shadow-black",
    "humanoid-wolf-dog-blue",
    "rodent-rat-green",
    "bat-giant-tattered-purple",
  ],
  "creatures/reptiles": ["dragon-winged-blue", "snake-fangs-bite-green"],
  "creatures/invertebrates": ["spider-mandibles-brown"],
  "creatures/magical": [
    "humanoid-giant-forest-blue",
    "construct-golem-stone-blue",
    "spirit-undead-ghost-blue",
  ],
  "creatures/unholy": ["demon-fanged-horned-yellow"],
  "magic/death": ["undead-skeleton-worn-blue", "undead-zombie-grave-green"],
};

/** The icons that Foundry is known to ship in both v13 and v14. Names cannot be guessed, so no other is served. */
export const CORE_ICONS = Object.entries(NAMES).flatMap(([folder, names]) =>
  names.map((name) => `icons/${folder}/${name}.webp`),
);

const SHIELD = "M32 12l16 5v14c0 10-7 17-16 21-9-4-16-11-16-21V17z";
const FIGURE = "M32 13a9 9 0 110 18 9 9 0 010-18zM15 51c0-11 7-17 17-17s17 6 17 17z";
const CLAWS =
  "M22 13c5 13 3 26-7 36 4-12 6-24 7-36zM35 13c5 14 3 28-7 39 4-13 6-26 7-39zM47 16c5 12 3 25-6 35z";

/** The first shape whose key is part of the path is drawn. */
const SHAPES = {
  polearms: "M52 12l-4 14-4-4-29 30-3-3 30-29-4-4z",
  axes: "M38 12c8 1 14 7 15 15l-11 1-3-1-23 25-3-3 24-24z",
  bows: "M20 11c28 8 28 34 0 42zm3 6v30c17-8 17-22 0-30z",
  maces: "M42 12a10 10 0 11-5 19L16 52l-4-4 21-21a10 10 0 019-15z",
  weapons: "M51 13l-2 9-19 17 5 5-3 3-6-6-10 10-3-3 10-10-6-6 3-3 5 5 17-19z",
  equipment: SHIELD,
  creatures: CLAWS,
};

/** A drawing to serve in place of a core icon, since Foundry's art is not ours to ship. */
export function placeholderFor(file: string): string | undefined {
  if (file !== BLANK_IMAGE && !CORE_ICONS.includes(file)) return undefined;
  const shape = Object.entries(SHAPES).find(([key]) => file.includes(key))?.[1] ?? FIGURE;
  const hue = Buffer.from(file).reduce((sum, byte) => (sum * 31 + byte) % 360, 0);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="256" height="256">
<path d="M0 0h64v64H0z" fill="hsl(${hue} 24% 27%)"/><path d="${shape}" fill="#eadfc8" fill-rule="evenodd"/></svg>`;
}
