import type { NamedRow } from "../formats/matrix/index.ts";
import { t } from "../platform/words.ts";
import { RuleError } from "../rules/error.ts";
import { Tables } from "../rules/table.ts";
import { type Brew, cellsOf, type Edit, revise, type Revision, rowId } from "./homebrew-edits.ts";
import { refuseIfUsed } from "./homebrew-use.ts";
import type { WeaponItem } from "./kit.ts";
import { currentRules, homebrew, layerOf, shippedLayers } from "./rules.ts";

type MatrixItem = Item.OfType<"matrix">;

/** Tells the guard on deleting a matrix that this deletion has been checked. */
const CHECKED: object = { rpChecked: true };

let shipped: Tables | undefined;
let queue: Promise<unknown> = Promise.resolve();
const history = { undo: [] as Edit[][], redo: [] as Edit[][] };

export async function currentBrew(): Promise<Brew> {
  shipped ??= new Tables(await shippedLayers());
  const { tables } = await currentRules();
  const named = homebrew().flatMap(({ system }) => system.rows.filter(({ name }) => name));
  return { tables, shipped, names: new Map(named.map(({ key, name }) => [key, name])) };
}

/** Foundry replaces an array whole, so each change waits for the last and starts from what that left. */
export function inTurn<Result>(change: (brew: Brew) => Promise<Result>): Promise<Result> {
  const done = queue.then(async () => {
    if (!game.user.isGM) throw new RuleError("homebrewGmOnly");
    return change(await currentBrew());
  });
  queue = done.catch(() => {});
  return done;
}

/** Saves edits as one step that can be undone. */
export function saveEdits(plan: (brew: Brew) => Edit[]): Promise<void> {
  return inTurn(async (brew) => {
    const inverse = await write(brew, plan(brew));
    if (inverse.length === 0) return;
    history.undo.push(inverse);
    history.redo = [];
  });
}

export const canRetrace = (way: "undo" | "redo"): boolean => history[way].length > 0;

export function retrace(way: "undo" | "redo"): Promise<void> {
  return inTurn(async (brew) => {
    // A step that is refused is dropped, or it would bar the way to all before it.
    const inverse = await write(brew, history[way].pop() ?? []);
    if (inverse.length > 0) history[way === "undo" ? "redo" : "undo"].push(inverse);
  });
}

/** Call it in turn. Resolves to the edits that would take it back. */
export async function write(brew: Brew, edits: Edit[], leaving?: WeaponItem): Promise<Edit[]> {
  const revisions = revise(brew, edits);
  const lost = edits.filter(({ cells }) => !cells);
  refuseIfUsed(lost, leaving);
  for (const revision of revisions) await store(brew, revision);
  return revisions.flatMap(({ inverse }) => inverse);
}

/** The newest matrix of the table takes the rows. Any older one gives them up, so that a reset shows through. */
async function store({ tables }: Brew, { table, columns, rows }: Revision): Promise<void> {
  const [newest, ...older] = homebrew()
    .filter(({ system }) => system.table === table)
    .toReversed();
  const held = (newest?.system.rows ?? []).map(({ key, band, name }): [string, NamedRow | null] => {
    const cells = cellsOf(tables, { table, key, band }, columns);
    return [rowId({ key, band }), { key, band, name, cells: columns.map((id) => cells[id] ?? null) }];
  });
  const system = { table, columns, rows: [...new Map([...held, ...rows]).values()].filter((row) => !!row) };

  if (newest) await replace(newest, system);
  else if (system.rows.length > 0) {
    const name = t("RP.Workshop.matrixName", { table: t(`RP.Table.${table}`) });
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    saved(await getDocumentClass("Item").create({ name, type: "matrix", ownership, system }));
  }
  for (const item of older) {
    const left = item.system.toObject().rows.filter((row) => !rows.has(rowId(row)));
    if (left.length < item.system.rows.length) await replace(item, { rows: left });
  }
}

async function replace(item: MatrixItem, system: { rows: object[] }): Promise<void> {
  await (system.rows.length > 0 ? item.update({ system }) : item.delete({ ...CHECKED }));
}

/** A module can cancel a creation, and Foundry then resolves to nothing. */
export function saved<Made>(made: Made | undefined): Made {
  if (!made) throw new RuleError("homebrewNotSaved");
  return made;
}

/** Deletes a matrix unless a weapon reads a row that no other holds. */
export function deleteMatrix(item: MatrixItem): Promise<void> {
  return inTurn(async (brew) => {
    if (!game.items.get(item.id ?? "")) return;
    const { table, rows } = item.system;
    const others = new Tables(homebrew().flatMap((other) => (other === item ? [] : [layerOf(other)])));
    const lost = rows.filter(({ key }) => !brew.shipped.has(table, key) && !others.has(table, key));
    refuseIfUsed(lost.map(({ key }) => ({ table, key })));
    await item.delete({ ...CHECKED });
  });
}
