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
