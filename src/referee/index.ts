import { awaitAnswers } from "./ask.ts";
import { jobsInHand, openDesk } from "./desk.ts";
import { watchLateWrites } from "./late.ts";
import { contestLead } from "./lead.ts";
import { watchTable } from "./watch.ts";
import { openWire } from "./wire.ts";

/** On every client, at `ready`. Only the active GM's does the writing. */
export function startReferee(): void {
  openWire();
  awaitAnswers();
  openDesk();
  watchTable();
  watchLateWrites();
  contestLead(() => jobsInHand() > 0);
}
