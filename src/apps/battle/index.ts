import { actorAt } from "../../documents/fighter.ts";
import { isUnit, type UnitActor } from "../../documents/force.ts";
import { RuleError } from "../../rules/error.ts";
import { action, dataOf } from "../window.ts";

export const loadOrders = () => import("./orders.ts");

function unitFor(button: HTMLElement): UnitActor {
  const uuid = dataOf(button, "unit");
  const actor = actorAt(uuid);
  if (isUnit(actor)) return actor;
  throw new RuleError(uuid.startsWith("Compendium.") ? "inCompendium" : "fighterGone");
}

/** The buttons of `templates/battle/orders.hbs`, on a unit's sheet and on the board. */
export const UNIT_ACTIONS = {
  clash: action(async (_app, button, event) => (await loadOrders()).onClash(unitFor(button), button, event)),
  disengage: action(async (_app, button) => (await loadOrders()).disengage(unitFor(button))),
  breakUnit: action((_app, button) =>
    unitFor(button).toggleStatusEffect(dataOf(button, "choice"), { active: button.ariaPressed !== "true" }),
  ),
};
