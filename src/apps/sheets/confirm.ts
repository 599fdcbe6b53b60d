import { t } from "../../platform/words.ts";

/** Asks first, by name, since the button sits beside others and a deletion cannot be undone. */
export async function confirmDelete(subject: { name: string; delete(): unknown } | undefined): Promise<void> {
  if (!subject) return;
  const question = foundry.utils.escapeHTML(t("RP.Sheet.deleteQuestion", { name: subject.name }));
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "RP.Sheet.deleteTitle" },
    content: `<p>${question}</p>`,
  });
  if (sure) await subject.delete();
}
