import { ID, template } from "../../platform/system.ts";
import { labels, t } from "../../platform/words.ts";
import { COLUMNS } from "../../rules/armor.ts";
import { MOST_PIPS } from "../../rules/call.ts";
import { COVERS, RANGE_BANDS } from "../../rules/missiles.ts";
import { APPROACHES } from "../../rules/state.ts";
import type { Orders } from "./attack.ts";

/** What a modifier-click asks. Null if the user thinks better of it. */
export async function askOptions(orders: Orders): Promise<Orders | null> {
  const shot = orders.action === "shoot";
  const content = await foundry.applications.handlebars.renderTemplate(template("arms/options"), {
    most: MOST_PIPS,
    columns: game.user.isGM && labels("RP.Armor", COLUMNS),
    approaches: !shot && labels("RP.Approach", APPROACHES.slice(1)),
    bands: shot && labels("RP.Band", RANGE_BANDS),
    covers: shot && labels("RP.Cover", COVERS),
  });
  const answers: unknown = await foundry.applications.api.DialogV2.input({
    classes: [ID],
    window: { title: t("RP.Options.title") },
    content,
    ok: { label: t(`RP.Action.${orders.action}`) },
  });
  if (!answers || typeof answers !== "object") return null;
  return { ...orders, ...Object.fromEntries(Object.entries(answers).filter(([, value]) => value)) };
}
