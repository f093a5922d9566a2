import type { Changed, Topic } from "../../api/live.ts";
import { api } from "./addresses.ts";
import { openSocket, type Socket } from "./socket.ts";

/** A busy server's lobby changes all the time, and nobody reads faster than this. */
const LEAST_GAP_MS = 1000;

/** The server ends a player's sockets when their account changes, so `me` is nudged whenever this one opens again. */
type Followed = Topic | "me";

const followers = new Set<{ topic: Followed; nudge(): void }>();
let socket: Socket | undefined;

function nudge(topic?: Topic): void {
  for (const follower of followers) if (!topic || follower.topic === topic) follower.nudge();
}

/** Calls `refresh` whenever the topic may have changed, until the returned function is called. */
export function follow(topic: Followed, refresh: () => void): () => void {
  let timer: number | undefined;
  let last = 0;
  const follower = {
    topic,
    nudge(): void {
      clearTimeout(timer);
      timer = window.setTimeout(
        () => {
          last = Date.now();
          refresh();
        },
        Math.max(0, last + LEAST_GAP_MS - Date.now()),
      );
    },
  };
  followers.add(follower);
  if (!socket) {
    socket = openSocket<Changed>(() => api("/live"), {
      message: (changed) => nudge(changed.topic),
      opened: () => nudge(),
      poll: () => nudge(),
    });
  }
  return () => {
    clearTimeout(timer);
    followers.delete(follower);
    if (followers.size > 0) return;
    socket?.close();
    socket = undefined;
  };
}
