import DOMPurify from "dompurify";
import { asSources, type Source } from "../../shared/json.ts";
import { COLLECTIONS, EMBEDDED, type Kind } from "../../shared/kinds.ts";
import { manifest } from "../core/connection.ts";

const CORE_FIELDS: Partial<Record<Kind, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
};

/**
 * Strips scripts, handlers, inline SVG and custom elements from the HTML fields of a source or an update.
 * Foundry does this on its server. The table does it on the way there, where there is a DOM.
 */
export function sanitize(kind: Kind, type: unknown, source: Source): Source {
  const declared = manifest.documentTypes?.[kind]?.[String(type)]?.htmlFields ?? [];
  for (const path of [...(CORE_FIELDS[kind] ?? []), ...declared.map((inner) => `system.${inner}`)]) {
    sanitizePath(source, path.split("."));
  }
  for (const child of EMBEDDED[kind] ?? []) {
    for (const entry of asSources(source[COLLECTIONS[child]])) sanitize(child, entry.type, entry);
  }
  return source;
}

function sanitizePath(value: unknown, [step, ...rest]: string[]): void {
  if (typeof value !== "object" || value === null || step === undefined) return;
  const holder = value as Source;
  for (const key of step === "*" ? Object.keys(holder) : [step, `==${step}`]) {
    const inner = holder[key];
    if (rest.length > 0) sanitizePath(inner, rest);
    else if (typeof inner === "string")
      holder[key] = DOMPurify.sanitize(inner, { USE_PROFILES: { html: true } });
  }
}
