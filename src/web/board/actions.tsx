import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pause } from "../nav/pace.ts";
import { useFocusCatcher } from "../ui/focus.ts";
import { Icon } from "../ui/icon.tsx";
import type { Preview } from "./skin.ts";

export interface Action {
  readonly label: string;
  readonly preview?: Preview | null;
  readonly picture?: VNode | null | undefined;
  readonly enabled: boolean;
  readonly quiet?: boolean;
  /** For a choice that stays open to change. */
  readonly chosen?: boolean;
  /** It leaves something behind, so the focus never falls on it by itself. */
  readonly drastic?: boolean;
  run(): void;
}

/** The big buttons. One gesture makes one move, though the next player's button appears under the same finger. */
export function Actions({ actions }: { actions: readonly Action[] }): VNode {
  const id = useId();
  const group = useFocusCatcher<HTMLDivElement>();
  const restingNow = useRef(false);
  const [resting, setResting] = useState(false);

  // Before the paint, or a button would look ready for a frame while it still ignored presses.
  useLayoutEffect(() => {
    restingNow.current = resting;
    const timer = resting ? setTimeout(() => setResting(false), pause("doubleTap")) : undefined;
    return () => clearTimeout(timer);
  }, [resting]);

  function press(action: Action, event: MouseEvent): void {
    if (!action.enabled || restingNow.current || event.detail === 2) return;
    restingNow.current = true;
    setResting(true);
    action.run();
  }

  return (
    <div class="actions" ref={group}>
      {actions.map((action, index) => (
        // The preview is beside the real button, so that the button's name is its label alone.
        <div
          key={action.label}
          class={`button ${action.quiet ? "" : "primary"} ${action.preview?.warning ? "risky" : ""}`}
          data-enabled={action.enabled}
        >
          {action.picture}
          <button
            type="button"
            aria-label={action.label}
            aria-describedby={action.preview ? `${id}-${index}` : undefined}
            aria-disabled={!action.enabled || resting}
            aria-pressed={action.chosen}
            data-drastic={action.drastic || undefined}
            onClick={(event) => press(action, event)}
          >
            {action.chosen && <Icon name="check" />} {action.label}
          </button>
          {action.preview && (
            <small id={`${id}-${index}`}>
              {action.preview.text}
              {action.preview.warning && (
                <span>
                  {" "}
                  <Icon name="warning" /> {action.preview.warning}
                </span>
              )}
            </small>
          )}
        </div>
      ))}
    </div>
  );
}
