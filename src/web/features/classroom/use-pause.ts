import { useEffect, useState } from "preact/hooks";

/** Longer than the wait before someone taps again because nothing seemed to happen. */
const PAUSE_MS = 1500;

/** True for a moment after each new result appears, while the button that clears it is under the last tap. */
export function usePause(result: string | number | false): boolean {
  const [seen, setSeen] = useState(result);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(result), result === false ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return result !== false && result !== seen;
}
