import { useEffect, useState } from "preact/hooks";

/** Longer than a second tap that was meant for what was there before. */
const PAUSE_MS = 1500;

/** True once `shown` has held for a moment. With `already`, what is on show from the start needs no pause. */
export function usePause(shown: boolean, already = false): boolean {
  const [over, setOver] = useState(shown && already);
  useEffect(() => {
    if (!shown) return setOver(false);
    const timer = setTimeout(() => setOver(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown && over;
}
