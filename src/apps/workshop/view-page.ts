import { labels } from "../../platform/words.ts";
import { ARMORS } from "../../rules/armor.ts";
import { CLASSES } from "../../rules/fighter.ts";
import { RULESETS } from "../../rules/options.ts";
import { LEVELS, SLICES } from "./cube.ts";
import { findRows } from "./grid.ts";
import { FIGURES, heatMap } from "./heat-map.ts";
import { armOptions, type Bench, type Choices, pick, pickArm, select } from "./page.ts";
import { say } from "./words.ts";

const options = (prefix: string, ids: readonly string[]) => Object.entries(labels(prefix, ids));

export function viewPage({ rules, arms, names }: Bench, choices: Choices) {
  const melee = arms.filter(({ weapon }) => weapon.melee);
  const weapon = pickArm(melee, choices["weapon"])?.weapon;
  if (!weapon) return { note: say("View.empty") };
  const slice = pick(SLICES, choices["slice"]);
  const figure = pick(FIGURES, choices["figure"]);
  const classId = pick(CLASSES, choices["class"]);
  const armor = pick(ARMORS, choices["armor"], "mail");
  const level = pick(LEVELS.map(String), choices["level"]);
  const ruleset = pick(RULESETS, choices["ruleset"], rules.ruleset);
  const otherRuleset = RULESETS.find((id) => id === choices["otherRuleset"]);
  const other =
    slice === "weapon" ? melee.find((arm) => arm.weapon.id === choices["otherWeapon"]) : undefined;

  const weapons = melee.map((arm) => arm.weapon);
  const { shown, note } = findRows(
    weapons,
    ({ name }) => name,
    slice === "weapon" ? "" : choices["findWeapon"],
  );
  const cut = { slice, figure, classId, weapons: shown, at: { level: Number(level), weapon, armor } };
  const maps = [heatMap({ ...rules, ruleset }, cut, names)];
  if (otherRuleset || other) {
    const at = { ...cut.at, weapon: other?.weapon ?? weapon };
    maps.push(heatMap({ ...rules, ruleset: otherRuleset ?? ruleset }, { ...cut, at }, names));
  }

  const control = (name: string, offer: [string, string][], chosen = "") =>
    select(name, say(`View.${name}`), offer, chosen);
  const none: [string, string] = ["", say("View.none")];
  const held = {
    level: control(
      "level",
      LEVELS.map((each) => [String(each), String(each)]),
      level,
    ),
    weapon: control("weapon", armOptions(melee), weapon.id),
    armor: control("armor", options("RP.Armor", ARMORS), armor),
  };
  return {
    controls: [
      control("slice", options("RP.Workshop.View.Slice", SLICES), slice),
      held[slice],
      control("class", options("RP.Class", CLASSES), classId),
      control("figure", options("RP.Workshop.View.Figure", FIGURES), figure),
      control("ruleset", options("RP.Ruleset", RULESETS), ruleset),
      control("otherRuleset", [none, ...options("RP.Ruleset", RULESETS)], otherRuleset),
      ...(slice === "weapon" ? [control("otherWeapon", [none, ...armOptions(melee)], other?.weapon.id)] : []),
    ],
    find: slice !== "weapon" && { name: "findWeapon", value: choices["findWeapon"] },
    maps,
    legend: say(`View.Legend.${figure}`),
    note: slice === "weapon" ? "" : note,
  };
}
