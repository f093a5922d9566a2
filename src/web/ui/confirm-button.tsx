import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Confirm } from "./confirm.tsx";
import { useTask } from "./form.tsx";
import { t } from "./language.tsx";
import { onePress } from "./one-press.ts";
import { Alert } from "./states.tsx";

interface Props {
  readonly label: string;
  readonly question: string;
  readonly yes: string;
  /** What would be lost. */
  readonly children: ComponentChildren;
  run(): unknown;
}

/** A small button for something that cannot be undone. */
export function ConfirmButton({ label, question, yes, children, run }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  function onYes(): void {
    setAsking(false);
    task.run(run);
  }
  return (
    <>
      <Button look="slim" label={label} aria-haspopup="dialog" onClick={onePress(() => setAsking(true))} />
      <Alert message={task.error} />
      {asking && (
        <Confirm question={question} no={t("No, go back")} yes={yes} onNo={() => setAsking(false)} onYes={onYes}>
          {children}
        </Confirm>
      )}
    </>
  );
}
