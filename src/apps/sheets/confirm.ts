import { t } from "../../platform/words.ts";
import { isSure } from "../dialogs.ts";

/** Asks first, by name, since the button sits beside others and a deletion cannot be undone. */
export async function confirmDelete(subject: { name: string; delete(): unknown } | undefined): Promise<void> {
  if (!subject) return;
  const question = t("RP.Sheet.deleteQuestion", { name: subject.name });
  if (await isSure("RP.Sheet.deleteTitle", question)) await subject.delete();
}
