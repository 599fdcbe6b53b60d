import { listen, signal } from "./wire.ts";

// Foundry names the active GM, but that user can have several tabs open. The newest of them leads.

let own = 0;
let rival = 0;

export const isReferee = (): boolean => game.user.isActiveGM && own > rival;

export function claimLead(): void {
  // The fraction breaks a tie between two tabs that claim at once.
  own = Math.max(Date.now(), rival + 1) + Math.random();
  signal("claim", { rank: own });
}

export function contestLead(): void {
  listen("claim", ({ rank }, sender) => {
    if (sender !== game.user || rank === own) return;
    rival = Math.max(rival, rank);
    // A tab with a slow clock thinks that it has won until it is told.
    if (isReferee()) signal("claim", { rank: own });
  });
  let active = false;
  const check = () => {
    const was = active;
    active = game.user.isActiveGM;
    if (active && !was) claimLead();
  };
  Hooks.on("userConnected", check);
  check();
}
