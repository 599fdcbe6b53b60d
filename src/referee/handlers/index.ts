import type { Handlers } from "../requests.ts";
import { CAMPAIGN } from "./campaign.ts";
import { engage, pair } from "./engage.ts";
import { blow, declare, resolve } from "./melee.ts";
import { undo, undoRound } from "./undo.ts";
import { adjust, confirm } from "./wounds.ts";

export const HANDLERS: Handlers = {
  ...CAMPAIGN,
  declare,
  blow,
  resolve,
  engage,
  pair,
  adjust,
  confirm,
  undo,
  undoRound,
  battle: async (...args) => (await import("./battle.ts")).battle(...args),
  disengage: async (...args) => (await import("./battle.ts")).disengage(...args),
};
