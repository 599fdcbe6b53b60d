import { fromUuid } from "../core/uuid.ts";
import { h, parseHtml } from "./dom.ts";
import { getDragEventData } from "./drag.ts";

const CONTENT_LINK = /@UUID\[([^\]#]{1,300})(?:#[^\]]{0,300})?\](?:\{([^}]{1,300})\})?/g;

async function contentLink(uuid: string, label: string | undefined) {
  const linked = await fromUuid(uuid).catch(() => null);
  const attributes = { class: linked ? "content-link" : "content-link broken", "data-uuid": uuid };
  const live = linked && { draggable: "true", "data-link": true, "data-type": linked.documentName };
  return h("a", { ...attributes, ...live }, label ?? linked?.name ?? "Unknown");
}

async function linkText(node: Text) {
  const pieces: (Node | string)[] = [];
  let from = 0;
  for (const { 0: whole, 1: uuid = "", 2: label, index } of node.data.matchAll(CONTENT_LINK)) {
    pieces.push(node.data.slice(from, index), await contentLink(uuid, label));
    from = index + whole.length;
  }
  if (from > 0) node.replaceWith(...pieces, node.data.slice(from));
}

/** Draws content links and drops secrets. It does not sanitize. */
export async function enrichHTML(html: string | null | undefined, { secrets = false } = {}): Promise<string> {
  const root = h("div", {}, parseHtml(html ?? ""));
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  await Promise.all(texts.map(linkText));
  return root.innerHTML;
}

export const TextEditor = { implementation: { enrichHTML, getDragEventData } };
