import { button, h, parseHtml } from "../applications/dom.ts";
import { enrichHTML } from "../applications/text-editor.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

function rollBox(formula: string, total: string) {
  return h(
    "div",
    { class: "dice-roll" },
    h("div", { class: "dice-formula" }, formula),
    h("div", { class: "dice-total" }, total),
  );
}

/** Rolls are drawn unless the content brings markup of its own. */
async function content(message: ChatMessage): Promise<Node[]> {
  if (!message.isContentVisible) return message.rolls.map(() => rollBox("???", "?"));
  const html = parseHtml(await enrichHTML(message.content));
  if (html.childElementCount > 0 || message.rolls.length === 0) return [html];
  return message.rolls.map(({ formula, total }) => rollBox(formula, String(total)));
}

function header(message: ChatMessage) {
  const { user, users } = game;
  const readable = message.isContentVisible;
  const author = message.author?.name ?? "Someone";
  const time = new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
  const recipients = message.whisper.flatMap((id) => users.get(id)?.name ?? []).join(", ");
  const flavor = readable
    ? message.flavor && parseHtml(message.flavor)
    : `${author} privately rolled some dice`;
  const remove = button("×", () => message.delete(), {
    class: "message-delete",
    "aria-label": "Delete message",
  });
  return h(
    "div",
    { class: "message-header" },
    h("span", { class: "message-sender" }, readable ? message.alias : author),
    h("span", { class: "message-metadata" }, h("time", {}, time), user.isGM && remove),
    readable && recipients ? h("span", { class: "whisper-to" }, `To: ${recipients}`) : null,
    flavor ? h("span", { class: "flavor-text" }, flavor) : null,
  );
}

/** The base of `ChatMessage#renderHTML`. */
export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const element = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    header(message),
    h("div", { class: "message-content" }, ...(await content(message))),
  );
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, element, {});
  return element;
}
