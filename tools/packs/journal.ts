import { identity, idOf, inOrder, STATS } from "./document.ts";

const HTML = 1;

/** A journal entry with a page for each heading. */
export function journalOf(scope: string, name: string, pages: Record<string, string>) {
  const entry = identity(scope, "journal", name);
  const pageOf = ([title, content]: [string, string]) => ({
    _id: idOf(entry._id, title),
    name: title,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML, content },
    _stats: STATS,
  });
  return { ...entry, pages: inOrder(Object.entries(pages).map(pageOf)) };
}
