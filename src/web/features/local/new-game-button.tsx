import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/confirm.tsx";
import { t } from "../../ui/language.tsx";

export function NewGameButton({ underWay, onStart }: { underWay: boolean; onStart(): void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => (underWay ? setAsking(true) : onStart())}>
        {t("Start a new game")}
      </button>
      {asking && (
        <Confirm
          question={t("End this game?")}
          no={t("Keep playing")}
          yes={t("End it")}
          onNo={() => setAsking(false)}
          onYes={onStart}
        >
          {t("It is not finished, and starting a new one erases its moves.")}
        </Confirm>
      )}
    </>
  );
}
