import { compact, slug } from "./text.ts";

/**
 * For each listed weapon, the other names of that same weapon, then its kin. A stat block's scimitar fights
 * as a sword, but a matrix row called Scimitar is somebody's homebrew and must not replace the sword's.
 */
type Vocabulary = Record<string, [same: string, kin: string]>;

const MELEE: Vocabulary = {
  dagger: ["", "knife, knives, dirk, stiletto"],
  "hand-axe": ["hand ax", "axe, ax, hatchet, throwing axe, tomahawk"],
  club: ["", "cudgel, staff, staves, quarterstaff"],
  mace: ["", ""],
  warhammer: ["", "hammer, maul, military pick, war pick"],
  sword: ["", "longsword, shortsword, broadsword, bastard sword, scimitar, saber, sabre, cutlass, falchion"],
  "ghost-blade": ["", ""],
  "battle-axe": ["battle ax", "great axe, two-handed axe"],
  "morning-star": ["morn star", ""],
  flail: ["", ""],
  "spiked-flail": ["", ""],
  spear: ["", "trident"],
  pitchfork: ["", "military fork"],
  "pole-arm": ["", "glaive, guisarme, voulge, bardiche, partisan, ranseur"],
  halberd: ["halbard, halbert", ""],
  poleaxe: ["poleax, pollaxe", ""],
  "two-handed-sword": ["sword two-handed", "greatsword, claymore, zweihander"],
  lance: ["mounted lance, mtd lance", ""],
  pike: ["", ""],
};

const MISSILE: Vocabulary = {
  "short-bow": ["bow short", "bow, arrow"],
  sling: ["", ""],
  javelin: ["", ""],
  horsebow: ["", ""],
  "light-crossbow": ["lt crossbow, crossbow light", "crossbow"],
  longbow: ["bow long", ""],
  "composite-bow": ["comp bow, bow composite", ""],
  "heavy-crossbow": ["hvy crossbow, crossbow heavy", "arbalest"],
  arquebus: ["harquebus", "musket"],
};

const ENTRIES = Object.entries({ ...MELEE, ...MISSILE });
const SAME = index(ENTRIES.map(([id, [same]]) => [id, `${id},${same}`]));
const KIN = index(ENTRIES.map(([id, [same, kin]]) => [id, `${id},${same},${kin}`]));

/** The id of the listed weapon that goes by this name, or else a new id made from the name. */
export function weaponId(name: string): string {
  return lookUp(SAME, name) ?? slug(name);
}

/** The listed weapon that a phrase such as "rusty scimitars" fights as. The longest name in it wins. */
export function findWeapon(phrase: string): string | null {
  const words = slug(phrase).split("-");
  for (let length = 3; length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const id = lookUp(KIN, words.slice(start, start + length).join(" "));
      if (id) return id;
    }
  }
  return null;
}

export function isMissile(id: string): boolean {
  return Object.hasOwn(MISSILE, id);
}

function lookUp(names: Map<string, string>, name: string): string | undefined {
  const key = spelling(name);
  return names.get(key) ?? names.get(key.replace(/s$/, ""));
}

function spelling(name: string): string {
  return compact(name).replace(/(?:2|two)(?:handed|hand|hnd|hd|h)(?=sword|axe|$)/, "twohanded");
}

function index(lists: [id: string, names: string][]): Map<string, string> {
  return new Map(
    lists.flatMap(([id, names]) =>
      names
        .split(",")
        .filter(Boolean)
        .map((name) => [spelling(name), id] as const),
    ),
  );
}
