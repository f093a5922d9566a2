import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { t } from "../../ui/language.tsx";

export function NewGameButton({ underWay, onStart }: { underWay: boolean; onStart(): void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button label={t("Start a new game")} onClick={() => (underWay ? setAsking(true) : onStart())} />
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
