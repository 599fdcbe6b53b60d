import { isCard } from "../../documents/types.ts";
import { keepKeys } from "../keys.ts";
import { drawCard } from "./card.ts";

export class CardMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends foundry.documents
  .ChatMessage<Type> {
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...options);
    const content = element.querySelector<HTMLElement>(".message-content");
    // A private message with dice reaches everyone, as a placeholder that must stay one.
    if (!content || !this.isContentVisible || !isCard(this)) return element;
    await drawCard(this, content);
    keepKeys(content);
    return element;
  }
}
