import { RuleError } from "../rules/error.ts";
import { saveSetting, setting } from "./settings.ts";
import { explain } from "./words.ts";

/** The shape of all that this release stores. docs/stored-data.md says when it must be raised. */
export const FORMAT = 1;

/** Null unless a later release has opened this world, and may have stored what this one would damage. */
export function formatRefusal(): RuleError | null {
  const found = setting("format");
  return found > FORMAT ? new RuleError("newerWorld", { found, known: FORMAT }) : null;
}

/** At `ready`. A stamp is never lowered. */
export async function checkFormat(): Promise<void> {
  const refusal = formatRefusal();
  if (refusal) ui.notifications?.error(explain(refusal), { permanent: true, console: false });
  else if (game.user.isActiveGM && setting("format") < FORMAT) await saveSetting("format", FORMAT);
}
