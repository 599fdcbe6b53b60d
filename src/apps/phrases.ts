import { t } from "../platform/words.ts";
import type { Precedence } from "../rules/reach.ts";

export function reasonText({ reason }: Precedence, first: string, second: string): string {
  return t(`RP.Reason.${reason}`, { first, second });
}
