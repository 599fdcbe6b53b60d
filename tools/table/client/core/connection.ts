import type { ClientMessage, ServerMessage, Welcome } from "../../shared/protocol.ts";
import { isPlain } from "../../shared/json.ts";
import { SEATS } from "../../shared/users.ts";

const seat = new URLSearchParams(location.search).get("user") ?? "gm";
const socket = new WebSocket(`ws://${location.host}/?user=${encodeURIComponent(seat)}`);
const backlog: ServerMessage[] = [];
let listener = (message: ServerMessage): void => void backlog.push(message);

/** What the server tells a client as it joins. */
export const welcome = await new Promise<Welcome>((resolve) => {
  socket.addEventListener("message", (event: MessageEvent<string>) => {
    const message = JSON.parse(event.data) as ServerMessage;
    if (message.type === "welcome") resolve(message);
    else listener(message);
  });
  socket.addEventListener("error", () => {
    document.body.textContent = `Could not join as "${seat}". The users are ${Object.keys(SEATS).join(", ")}.`;
  });
});

export const { generation, manifest } = welcome;

/** Starts on the server's messages, with those that came while the world was loading. */
export function listen(next: typeof listener): void {
  listener = next;
  for (const message of backlog.splice(0)) next(message);
}

export function send(message: ClientMessage): void {
  if (socket.readyState !== WebSocket.OPEN)
    throw new Error("The practice table has stopped. Start it and reload.");
  socket.send(JSON.stringify(message, onlyJson));
}

/** Foundry would quietly flatten a Set, a Roll or a document. Here it is an error. */
function onlyJson(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const raw = this[key];
  if (typeof raw !== "object" || raw === null || Array.isArray(raw) || isPlain(raw)) return value;
  throw new Error(`"${key}" holds a ${raw.constructor.name}, but only JSON reaches other clients.`);
}
