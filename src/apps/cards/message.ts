import { isCard } from "../../documents/types.ts";
import { drawCard } from "./card.ts";

export class CardMessage extends foundry.documents.ChatMessage {
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...options);
    const content = element.querySelector(".message-content");
    const message: ChatMessage.Implementation = this;
    // A private message with dice reaches everyone, as a placeholder that must stay one.
    if (content && isCard(message) && message.isContentVisible) await drawCard(message, content);
    return element;
  }
}
