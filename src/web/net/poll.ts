/** Calls `look` at this interval, and at once when the tab sleeps or wakes, until the returned function is called. */
export function poll(everyMs: number, look: () => unknown): () => void {
  const timer = setInterval(look, everyMs);
  document.addEventListener("visibilitychange", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
}
