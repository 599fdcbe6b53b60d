import { manifest, send } from "./connection.ts";
import { guarded } from "./hooks.ts";

type Listener = (...args: unknown[]) => unknown;

const listeners = new Map<string, Listener[]>();

export const socket = {
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },

  off(channel: string, listener?: Listener): void {
    listeners.set(channel, listeners.get(channel)?.filter((other) => listener && other !== listener) ?? []);
  },

  emit(channel: string, payload: unknown): void {
    if (!manifest.socket || channel !== `system.${manifest.id}`) {
      throw new Error(`The server does not relay "${channel}". It needs "socket": true, and system.<id>.`);
    }
    send({ type: "emit", channel, args: [payload] });
  },
};

export function deliver(channel: string, args: unknown[], senderId: string): void {
  for (const listener of listeners.get(channel) ?? []) guarded(() => listener(...args, senderId));
}
