import { rollMode, storedRollMode } from "../platform/roll-mode.ts";
import { mapOf } from "../platform/scenes.ts";
import { ID } from "../platform/system.ts";
import type { Batch } from "./types.ts";

const read = (object: object, path: string): unknown => foundry.utils.getProperty(object, path);

export function packageCases({ it, assert }: Batch): void {
  it("game.system takes our API", () => {
    assert.strictEqual(typeof read(game.system, "api.attack"), "function");
  });

  it("every document in our compendiums loads", async () => {
    const packs = game.packs.filter(({ metadata }) => metadata.packageName === ID);
    assert.ok(packs.length > 0);
    for (const pack of packs) {
      const { size } = await pack.getIndex();
      assert.ok(size > 0, pack.title);
      assert.strictEqual((await pack.getDocuments()).length, size, pack.title);
    }
  });

  it("each adventure's scene keeps its map and tokens", async () => {
    const adventures: { toObject(): object }[] =
      (await game.packs.get(`${ID}.adventures`)?.getDocuments()) ?? [];
    const scenes = adventures.flatMap(
      (adventure) => read(adventure.toObject(), "scenes") as Scene.CreateData[],
    );
    assert.ok(scenes.length > 0);
    for (const data of scenes) {
      const scene = new (getDocumentClass("Scene"))(data);
      assert.ok(String(mapOf(scene)).startsWith(`systems/${ID}/`), `the map of ${scene.name}`);
      assert.ok(scene.tokens.size > 1, `the tokens of ${scene.name}`);
    }
  });

  it("there is an initiative formula, for core and modules to roll", async () => {
    const formula = String(CONFIG.Combat.initiative.formula || game.system.initiative);
    assert.ok((await new foundry.dice.Roll(formula).evaluate({ allowInteractive: false })).total > 0);
  });

  it("the roll mode is one that we know", () => {
    const stored = storedRollMode();
    assert.strictEqual(rollMode(), stored === "ic" ? "public" : stored.replace(/roll$/, ""));
  });

  it("our keys are none of core's", () => {
    const chords = (owner: string) =>
      [...(game.keybindings.actions ?? [])]
        .filter(([name]) => name.startsWith(`${owner}.`))
        .flatMap(([, { editable, uneditable }]) => [...(editable ?? []), ...(uneditable ?? [])])
        .map(({ key, modifiers }) => [key, ...(modifiers ?? [])].join("+"));
    const core = chords("core");
    assert.ok(chords(ID).length > 0);
    assert.deepEqual(
      chords(ID).filter((chord) => core.includes(chord)),
      [],
    );
  });
}
