import { RuleError } from "../../rules/error.ts";
import { readArmorClass } from "./armor.ts";
import { pairAttacks } from "./attacks.ts";
import { readBlows } from "./blows.ts";
import { Fields } from "./fields.ts";
import { readHitDice, readHitPoints, readMorale, readSave } from "./figures.ts";
import { readGear } from "./gear.ts";
import { readHeader } from "./header.ts";
import { readImmunity } from "./immunity.ts";
import { readMove } from "./move.ts";
import { capitalized, singular } from "./singular.ts";
import type { Entry } from "./split.ts";
import type { StatBlock } from "./types.ts";

export function readEntry(typed: string, plain: string, entry: Entry): StatBlock {
  const fields = new Fields(typed, plain, entry);
  const text = plain.slice(entry.start, entry.end);
  const header = readHeader(typed.slice(entry.header.start, entry.header.end));
  if (!header.partial) fields.understood(entry.header);

  const protection =
    fields.read("armorClass", readArmorClass) ??
    fields.read("ascending", (value) => readArmorClass(value, true));
  const hitDice = fields.read("hitDice", readHitDice);
  const hitPoints = fields.read("hitPoints", readHitPoints) ?? [];
  const movement = fields.read("move", (value) => readMove(value, protection?.basicFantasy ?? false));
  const save = fields.read("save", readSave);
  const secondEdition = !save && /\bthac[0o]\b/i.test(text) && /\b(?:sz|size)\b/i.test(text);
  const morale = fields.read("morale", (value) => readMorale(value, secondEdition));
  const gear = fields.readEvery("gear", readGear);
  const { attacks, sure } = pairAttacks(
    fields.read("attacks", (value) => readBlows(value, "attacks")) ?? [],
    fields.read("damage", (value) => readBlows(value, "damage")) ?? [],
    gear.flatMap(({ weapons }) => weapons),
  );

  const { warnings } = fields;
  if (!sure) {
    fields.doubt("attacks", "damage");
    warnings.push(new RuleError("statBlockAttacks"));
  }
  const count = header.count ?? Math.max(1, hitPoints.length);
  if (hitPoints.length > 1 && hitPoints.length !== count)
    warnings.push(new RuleError("statBlockHitPoints", { count, listed: hitPoints.length }));
  if (!protection) warnings.push(new RuleError("statBlockNoArmorClass"));
  if (!hitDice) warnings.push(new RuleError("statBlockNoHitDice"));
  // One figure with its own hit points may be called Silas.
  const individual = count === 1 && hitPoints.length === 1 && !/\beach\b/i.test(text);

  return {
    name: capitalized(individual ? header.name : singular(header.name)),
    count,
    armorClass: protection?.armorClass ?? null,
    hitDice,
    hitPoints,
    move: movement?.move ?? null,
    fly: movement?.fly ?? null,
    attacks,
    armor: protection?.armor ?? gear.find(({ armor }) => armor)?.armor ?? null,
    save,
    morale,
    hurtBy: readImmunity(text),
    unread: fields.unread(),
    warnings,
  };
}
