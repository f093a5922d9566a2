import ReconnectingSocket from "partysocket/ws";
import { PING_INTERVAL } from "../../api/live.ts";
import { inFull } from "../nav/addresses.ts";
import { lookForUpdate } from "../nav/updates.ts";
import type { Address } from "./addresses.ts";
import { known } from "./known.ts";
import { poll } from "./poll.ts";

const POLL_MS = 3000;

export interface Listener<Message> {
  message(message: Message): void;
  opened?(): void;
  closed?(): void;
  /** Called every few seconds while there is no socket, since some networks never allow one. */
  poll(): void;
}

export interface Socket {
  /** False if there is no connection to send on. */
  send(message: object): boolean;
  isOpen(): boolean;
  reconnect(): void;
  close(): void;
}

/** A socket that keeps coming back: after a drop, a silence, a sleep or a change of player. */
export function openSocket<Message>(address: () => Address<never>, listener: Listener<Message>): Socket {
  const socket = new ReconnectingSocket(() => inFull(address()).replace(/^http/, "ws"), undefined, {
    // Spread out, so that a whole school does not return in the same instant.
    minReconnectionDelay: 300 + Math.random() * 700,
    maxReconnectionDelay: 5000,
    connectionTimeout: 10_000,
    maxEnqueuedMessages: 0,
  });
  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  let heardAt = Date.now();
  let hasOpened = false;
  socket.onopen = () => {
    heardAt = Date.now();
    // An upgrade drops every socket.
    if (hasOpened) lookForUpdate();
    hasOpened = true;
    listener.opened?.();
  };
  socket.onclose = () => listener.closed?.();
  socket.onmessage = ({ data }) => {
    heardAt = Date.now();
    const message = JSON.parse(data);
    if (message.type !== "ping") listener.message(message);
  };

  function reconnect(): void {
    heardAt = Date.now();
    listener.closed?.();
    socket.reconnect();
  }

  function check(): void {
    if (!isOpen()) listener.poll();
    else if (Date.now() - heardAt > PING_INTERVAL * 1.5) reconnect();
  }

  const stopChecking = poll(POLL_MS, check);
  const listening = new AbortController();
  const { signal } = listening;
  for (const change of ["online", "offline"]) addEventListener(change, reconnect, { signal });
  let player = known.peek()?.id;
  const unsubscribe = known.subscribe((me) => {
    if (me?.id !== player) reconnect();
    player = me?.id;
  });

  return {
    send(message) {
      if (isOpen()) socket.send(JSON.stringify(message));
      return isOpen();
    },
    isOpen,
    reconnect,
    close() {
      stopChecking();
      listening.abort();
      unsubscribe();
      socket.onclose = null;
      socket.close();
    },
  };
}
