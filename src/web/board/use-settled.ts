import { useEffect, useRef, useState } from "preact/hooks";
import { tumbleMs } from "./stage.ts";

/** Holds back a state with one more roll in it until the die has settled. */
export function useSettled<State extends { faces: readonly number[] }>(
  state: State,
): { shown: State; tumbling: boolean } {
  const shown = useRef(state);
  const [, settle] = useState(0);
  const latest = useRef(state);
  latest.current = state;
  const tumbling = state.faces.length === shown.current.faces.length + 1;
  if (!tumbling) shown.current = state;
  useEffect(() => {
    if (!tumbling) return undefined;
    const timer = setTimeout(() => {
      shown.current = latest.current;
      settle((count) => count + 1);
    }, tumbleMs());
    return () => clearTimeout(timer);
  }, [tumbling]);
  return { shown: shown.current, tumbling };
}
