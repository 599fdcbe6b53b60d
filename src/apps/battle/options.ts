import { ID, template } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { MOST_PIPS } from "../../rules/call.ts";
import type { Orders } from "../arms/attack.ts";

/** What a modifier-click asks in a battle. Null if the user thinks better of it. */
export async function askOptions(orders: Orders): Promise<Orders | null> {
  const content = await foundry.applications.handlebars.renderTemplate(template("battle/options"), {
    most: MOST_PIPS,
    isGM: game.user.isGM,
    fantastic: orders.fantastic,
  });
  const answers: unknown = await foundry.applications.api.DialogV2.input({
    classes: [ID],
    window: { title: t("RP.Options.title") },
    content,
    ok: { label: t("RP.Battle.attack") },
  });
  if (!answers || typeof answers !== "object") return null;
  return { ...orders, ...Object.fromEntries(Object.entries(answers).filter(([, value]) => value)) };
}
