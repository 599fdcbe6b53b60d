import { actorAt } from "../../documents/fighter.ts";
import type { CastMember } from "../../models/parts.ts";
import { setting } from "../../platform/settings.ts";
import { t } from "../../platform/words.ts";
import { isAmong } from "../secrecy.ts";

/** What this user may know of a card's cast. */
export class Reader {
  readonly #cast: Map<string, CastMember>;

  constructor(cast: CastMember[]) {
    this.#cast = new Map(cast.map((member) => [member.id, member]));
  }

  owns(id: string): boolean {
    return game.user.isGM || !!actorAt(id)?.isOwner;
  }

  sees(id: string): boolean {
    const member = this.#cast.get(id);
    return !!member && (!member.hidden || this.owns(id));
  }

  /** Whether the fighter's dice were rolled in a mode that this user shares. */
  hears(id: string): boolean {
    return isAmong(this.#cast.get(id)?.seenBy);
  }

  /** Whether the numbers of a blow by or at this fighter may be shown. */
  reckons(id: string): boolean {
    const open = this.#cast.get(id)?.party || !setting("hideEnemyTargets") || this.owns(id);
    return open && this.sees(id);
  }

  /** Whether its hit points or figures may be shown. */
  counts(id: string): boolean {
    return (this.#cast.get(id)?.party || setting("showEnemyHp") || this.owns(id)) && this.sees(id);
  }

  name(id: string): string {
    return (this.sees(id) && this.#cast.get(id)?.name) || t("RP.Card.unseen");
  }
}
