import { RuleError } from "../../rules/error.ts";
import { capitalized } from "../text.ts";
import { type Counting, type Protection, readArmorClass } from "./armor.ts";
import { pairAttacks } from "./attacks.ts";
import type { Blow } from "./blow.ts";
import { credited, withLooseBonuses } from "./bonuses.ts";
import { Fields } from "./fields.ts";
import { readHitDice, readHitPoints, readMorale, readSave } from "./figures.ts";
import { readGear, wornArmor } from "./gear.ts";
import { readHeader } from "./header.ts";
import { readImmunity } from "./immunity.ts";
import { readMove } from "./move.ts";
import { readAttacks, readHarms } from "./routines.ts";
import { singular } from "./singular.ts";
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
  const blows = fields.read("attacks", readAttacks) ?? [];
  const harms = fields.read("damage", readHarms) ?? [];
  const gear = [...fields.readEvery("gear", readGear), ...fields.readLoose("gear", readGear)];
  // A man's entry may give "F3" in place of hit dice and a save.
  const titled = readSave(/\(([^()]+)\)$/.exec(header.name)?.[1] ?? "")?.value;
  const rank = hitDice || save ? null : (titled ?? fields.readLoose("save", readSave, 1)[0]);

  const { armor, ...worn } = wornArmor(protection?.armor ?? null, gear);
  if (!worn.sure) fields.doubt("gear");
  const counting = countingOf(protection, entry);
  const credit = (list: Blow[]) => list.map((blow) => credited(blow, counting));
  const carried = credit(gear.flatMap(({ weapons }) => weapons));
  const { attacks, sure } = pairAttacks(blows.map(credit), harms.map(credit), carried);

  // The damage of a breath belongs with it in the notes.
  if (blows.flat().some(({ effect }) => effect)) fields.doubt("damage");

  const { warnings } = fields;
  if (!sure) {
    fields.doubt("attacks", "damage");
    warnings.push(new RuleError("statBlockAttacks"));
  }
  const count = header.count ?? Math.max(1, hitPoints.length);
  if (hitPoints.length > 1 && hitPoints.length !== count)
    warnings.push(new RuleError("statBlockHitPoints", { count, listed: hitPoints.length }));
  if (!protection) warnings.push(new RuleError("statBlockNoArmorClass"));
  if (!hitDice && !rank) warnings.push(new RuleError("statBlockNoHitDice"));
  // One figure with its own hit points may be called Silas.
  const individual = count === 1 && hitPoints.length === 1 && !/\beach\b|\dhp\)/i.test(text);

  return {
    name: capitalized(individual ? header.name : singular(header.name)),
    count,
    armorClass: protection?.armorClass ?? null,
    hitDice: rank ? { dice: Math.max(1, rank.level), plus: 0 } : hitDice,
    hitPoints,
    move: movement?.move ?? null,
    fly: movement?.fly ?? null,
    attacks: withLooseBonuses(attacks, fields, counting),
    armor,
    save: rank ?? save,
    morale,
    hurtBy: readImmunity(text),
    unread: fields.unread(),
    warnings,
  };
}

/** An entry may have a field for each way of counting. */
function countingOf(protection: Protection | null, { labels }: Entry): Counting {
  const counting = protection?.counting ?? "descending";
  return counting === "descending" && labels.some(({ kind }) => kind === "ascending") ? "both" : counting;
}
