import type { Handlers } from "../requests.ts";

// These are wanted a few times an evening, so each is fetched when it is first asked for.
export const CAMPAIGN: Pick<Handlers, "morale" | "initiative" | "award" | "recruit"> = {
  morale: async (...asked) => (await import("./campaign-sides.ts")).morale(...asked),
  initiative: async (...asked) => (await import("./campaign-sides.ts")).initiative(...asked),
  award: async (...asked) => (await import("./campaign-award.ts")).award(...asked),
  recruit: async (...asked) => (await import("./campaign-recruit.ts")).recruit(...asked),
};
