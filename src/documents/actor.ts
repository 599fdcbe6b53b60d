import { ID, isV13 } from "../platform/system.ts";
import { attempt } from "../platform/words.ts";
import { rollHitPoints } from "../rules/campaign/levels.ts";
import { play } from "./rolls.ts";
import { isActor } from "./types.ts";

const PORTRAITS: Record<string, string> = {
  character: "icons/environment/people/infantry.webp",
  npc: "icons/environment/people/spearfighter.webp",
  creature: "icons/creatures/abilities/bear-roar-bite-brown.webp",
  unit: "icons/environment/people/infantry-army.webp",
};

function tokenDefaults(type: string): object {
  const { TOKEN_DISPOSITIONS: SIDE, TOKEN_DISPLAY_MODES: SHOW } = CONST;
  const shared = { bar1: { attribute: "hp" }, displayBars: SHOW.OWNER, displayName: SHOW.HOVER };
  return type === "character"
    ? { ...shared, actorLink: true, disposition: SIDE.FRIENDLY, sight: { enabled: true } }
    : { ...shared, actorLink: false, disposition: SIDE.HOSTILE, appendNumber: true };
}

export class SystemActor<Type extends Actor.SubType = Actor.SubType> extends foundry.documents.Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData) {
    const img = PORTRAITS[data.type];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (!(this.type in PORTRAITS)) return;
    // What the creation data says, as for a copy or an import, stands.
    const [{ prototypeToken }] = args;
    this.updateSource({
      prototypeToken: foundry.utils.mergeObject(tokenDefaults(this.type), prototypeToken ?? {}),
    });
  }
}

/** Places in a list of hit points that are promised to tokens on their way to the server. */
const promised = new Set<string>();

export class SystemToken extends foundry.documents.TokenDocument {
  /** Runs on the creating client alone, so a monster's hit points are rolled once. */
  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const actor: unknown = this.actor;
    if (this.actorLink || !isActor(actor, "npc", "creature") || actor.getFlag(ID, "fixedHp")) return;
    if (foundry.utils.hasProperty(args[0], "delta.system.hp")) return;

    await attempt(async () => {
      const total =
        this.#takeListed(actor.getFlag(ID, "hitPoints") ?? []) ??
        (await play(rollHitPoints(actor.uuid, actor.system.hitDice))).result.total;
      const delta = { system: { hp: { value: total, max: total } } };
      // v13 has built the delta as a document by now. v14 takes it as data.
      const target: { updateSource(changes: never): unknown } | null = isV13() ? this.delta : this;
      target?.updateSource((isV13() ? delta : { delta }) as never);
    });
  }

  protected override _onCreate(...args: Parameters<TokenDocument["_onCreate"]>) {
    super._onCreate(...args);
    promised.delete(this.#place(this.getFlag(ID, "turn")));
  }

  /** The first of a stat block's hit points that no token of the actor has on this scene. */
  #takeListed(listed: number[]): number | undefined {
    if (listed.length === 0) return undefined;
    const twins = this.parent?.tokens.filter(({ actorId }) => actorId === this.actorId) ?? [];
    const taken = new Set(twins.map((twin) => twin.getFlag(ID, "turn")));
    const turn = listed.findIndex((_, index) => !taken.has(index) && !promised.has(this.#place(index)));
    if (turn < 0) return undefined;
    promised.add(this.#place(turn));
    this.updateSource({ flags: { [ID]: { turn } } });
    return Math.max(1, listed[turn] ?? 1);
  }

  #place(turn: number | undefined): string {
    return `${this.parent?.id} ${this.actorId} ${turn}`;
  }
}
