import { Fight, type Seat } from "../../../documents/fight.ts";
import { isDown } from "../../../documents/fighter.ts";
import { castMember } from "../../../documents/post.ts";
import { t } from "../../../platform/words.ts";
import type { Side } from "../../../rules/ground.ts";
import type { Context } from "../../requests.ts";

export const sideName = (side: Side) => t(`RP.Side.${side}`);

/** A card speaks of a side through one who stands for it, so a side that is wholly hidden stays so. */
export function spokesmanOf({ seats }: Fight, side: Side): Seat | undefined {
  const standing = [...seats.values()].filter(
    (seat) => seat.side === side && !seat.defeated && !isDown(seat.actor),
  );
  return standing.find(({ hidden }) => !hidden) ?? standing[0];
}

export const castOf = (seats: Seat[], { audience }: Context) =>
  seats.map(({ actor }) => castMember(actor, audience));
