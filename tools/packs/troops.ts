import { TROOPS } from "../../src/rules/mass/troops.ts";
import { word } from "../content/language.ts";
import { actorOf, full, type Role } from "./actor.ts";
import { inOrder, type Pack } from "./document.ts";
import { type Line, readLines } from "./line.ts";
import { paragraph } from "./text.ts";

export const unit = (role: Role, line: Line) =>
  actorOf("unit", role, {
    troops: line.choice("troops", TROOPS),
    hp: full(line.number("figures")),
    notes: paragraph(line.text("description")),
  });

export function troops(): Pack {
  const units = readLines("actors/units.csv").map((line) => {
    const { key } = line;
    return unit(
      { scope: "troops", key, name: word("Troop", key), emblem: `${key} red`, side: "hostile" },
      line,
    );
  });
  return { documents: inOrder(units) };
}
