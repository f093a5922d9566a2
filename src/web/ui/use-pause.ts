import { useEffect, useState } from "preact/hooks";
import { pause } from "../nav/pace.ts";

/**
 * True once `shown` has held for a moment, which outwaits a second tap meant for what was there before. False is
 * nothing on show, and each other value waits afresh. With `already`, what is on show from the start needs no pause.
 */
export function usePause(shown: boolean | string | number, already = false): boolean {
  const [held, setHeld] = useState(already && shown);
  useEffect(() => {
    if (shown === false) return setHeld(false);
    const timer = setTimeout(() => setHeld(shown), pause("secondTap"));
    return () => clearTimeout(timer);
  }, [shown]);
  return shown !== false && shown === held;
}
