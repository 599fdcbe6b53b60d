import { awaitAnswers } from "./ask.ts";
import { openDesk } from "./desk.ts";
import { contestLead } from "./lead.ts";
import { watchTable } from "./watch.ts";
import { openWire } from "./wire.ts";

/** On every client, at `ready`. Only the active GM's does the writing. */
export function startReferee(): void {
  openWire();
  awaitAnswers();
  openDesk();
  watchTable();
  contestLead();
}
