import { carrying } from "../../documents/stock.ts";
import { ID } from "../../platform/system.ts";
import { onViewedLevel } from "../../platform/scenes.ts";
import { t } from "../../platform/words.ts";
import type { Plan } from "./plan.ts";

/** Actors in one write. */
const BATCH = 100;

/** Foundry looks for `[[rolls]]` and `@Links[…]` within one run of text, so each bracket is set apart. */
const asText = (text: string) => foundry.utils.escapeHTML(text).replaceAll("[", "<span>[</span>");

function notesOf({ block: { count, hitPoints, save, unread }, assumed }: Plan): string {
  const lines = [
    count > 1 && t("RP.Importer.notes.count", { count }),
    hitPoints.length > 1 && t("RP.Importer.notes.hitPoints", { list: hitPoints.join(", ") }),
    save && t("RP.Importer.notes.save", { ...save, class: t(`RP.Importer.saves.${save.class}`) }),
    ...unread,
    ...assumed,
  ];
  return lines.map((line) => (line ? `<p>${asText(line)}</p>` : "")).join("");
}

function actorData(plan: Plan): object {
  const { block, name, type, armorClass, hitDice, hp, morale } = plan;
  const { hitPoints, move, fly, hurtBy } = block;
  const { items, wielding } = carrying([...plan.weapons, ...plan.armor]);
  return {
    name,
    type,
    items,
    flags: { [ID]: hitPoints.length > 1 ? { hitPoints } : { fixedHp: hitPoints.length === 1 } },
    system: {
      hp: { value: hp, max: hp },
      hitDice,
      morale,
      wielding,
      fly: fly ?? 0,
      hurtBy: hurtBy === "any" ? "anything" : hurtBy,
      notes: notesOf(plan),
      ...(move !== null && { move }),
      ...(type === "creature" && { armorClass }),
    },
  };
}

export async function createActors(plans: Plan[]): Promise<Actor.Stored[]> {
  const actors: Actor.Stored[] = [];
  for (let start = 0; start < plans.length; start += BATCH) {
    const data = plans.slice(start, start + BATCH).map(actorData);
    actors.push(...(await getDocumentClass("Actor").createDocuments(data as Actor.CreateData[])));
  }
  return actors;
}

/** Sets each actor's tokens out around the middle of the map, hidden, on squares that are free. */
export async function placeTokens(
  scene: Scene.Stored,
  bands: [Actor.Stored, count: number][],
): Promise<void> {
  const squares = freeSquares(scene);
  for (const [actor, count] of bands) {
    // One at a time, since Foundry numbers a token by those already there.
    for (let placed = 0; placed < count; placed++) {
      const token = await actor.getTokenDocument(
        { ...squares.next().value, ...onViewedLevel(), hidden: true },
        { parent: scene },
      );
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }
}

/** Nearest the middle first. Once the map is full, tokens share the middle. */
function* freeSquares({
  width,
  height,
  padding,
  grid: { size },
  tokens,
}: Scene.Stored): Generator<object, never> {
  const [columns, rows] = [(width ?? 0) / size, (height ?? 0) / size];
  const middle = (squares: number) => (Math.ceil(squares * padding) + Math.floor(squares / 2)) * size;
  const at = (across: number, down: number) => ({
    x: middle(columns) + across * size,
    y: middle(rows) + down * size,
  });
  const taken = new Set(tokens.map(({ x, y }) => `${x} ${y}`));
  for (let ring = 0; ring < Math.floor(Math.min(columns, rows) / 2); ring++) {
    for (let down = -ring; down <= ring; down++) {
      for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : ring * 2) {
        const square = at(across, down);
        if (!taken.has(`${square.x} ${square.y}`)) yield square;
      }
    }
  }
  for (;;) yield at(0, 0);
}
