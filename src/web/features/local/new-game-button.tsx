import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/confirm.tsx";

export function NewGameButton({ underWay, onStart }: { underWay: boolean; onStart(): void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => (underWay ? setAsking(true) : onStart())}>
        Start a new game
      </button>
      {asking && (
        <Confirm question="End this game?" no="Keep playing" yes="End it" onNo={() => setAsking(false)} onYes={onStart}>
          It is not finished, and starting a new one erases its moves.
        </Confirm>
      )}
    </>
  );
}
