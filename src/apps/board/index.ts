import { combatSeats, Fight } from "../../documents/fight.ts";
import { currentRules } from "../../documents/rules.ts";
import { ID } from "../../platform/system.ts";
import { attempt } from "../../platform/words.ts";
import { isAwaited } from "../../rules/intent.ts";
import { liveCombats } from "../arms/situation.ts";
import { resolveRound } from "../commands.ts";
import { isSeen, seenMelee } from "../secrecy.ts";
import { isOnScreen } from "../window.ts";
import type { MeleeBoard } from "./board.ts";

let board: Promise<MeleeBoard> | undefined;

export async function openBoard(): Promise<void> {
  board ??= import("./board.ts").then(({ MeleeBoard }) => new MeleeBoard());
  await (await board).render({ force: true });
}

/** At `init`. */
export function registerBoard(): void {
  const keys = { board: ["KeyB", openBoard], resolve: ["KeyN", resolveRound] } as const;
  for (const [name, [key, run]] of Object.entries(keys)) {
    game.keybindings.register(ID, name, {
      name: `RP.Key.${name}`,
      // Working modules pass the value, which the types accept only through the enumeration.
      editable: [{ key, modifiers: ["Shift" as "SHIFT"] }],
      restricted: name === "resolve",
      onDown: () => !!attempt(run),
    });
  }
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls["tokens"]?.tools;
    if (!tools) return;
    const [order, onChange] = [Object.keys(tools).length, () => void openBoard()];
    tools["meleeBoard"] = {
      name: "meleeBoard",
      title: "RP.Board.title",
      icon: "fa-solid fa-shield-halved",
      order,
      button: true,
      onChange,
    };
  });
}

/** At `ready`: the board opens with a combat and closes with it. Once shut, it returns only for a player's move. */
export function followCombat(): void {
  let shownFor = "";
  let calledFor = "";
  const look = async () => {
    const [combat] = liveCombats();
    if (!combat) {
      if (shownFor) await (await board)?.close();
      shownFor = "";
      return;
    }
    if (shownFor !== combat.id && combatSeats(combat).some(isSeen)) {
      shownFor = combat.id;
      return openBoard();
    }
    const moment = `${combat.id} ${combat.round}`;
    if (game.user.isGM || calledFor === moment || isOnScreen(await board)) return;
    const fight = new Fight(await currentRules(), combat);
    const seen = seenMelee(fight);
    if (!seen.fighters.some(({ id }) => fight.seats.get(id)?.actor.isOwner && isAwaited(seen, id))) return;
    calledFor = moment;
    await openBoard();
  };
  const soon = foundry.utils.debounce(() => void attempt(look), 20);
  for (const hook of ["updateCombat", "deleteCombat", "createCombatant", "updateCombatant"] as const)
    Hooks.on(hook, () => soon());
  soon();
}
