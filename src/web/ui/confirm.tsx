import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { usePause } from "./use-pause.ts";

interface Props {
  readonly question: string;
  /** What would be lost. */
  readonly children: ComponentChildren;
  readonly no: string;
  readonly yes: string;
  onNo(): void;
  onYes(): void;
}

/** Asks before work is destroyed. The focus starts on "no", and "yes" outwaits a second tap. */
export function Confirm({ question, children, no, yes, onNo, onYes }: Props): VNode {
  const ready = usePause(true);
  return (
    <Dialog title={question} onClose={onNo}>
      <p>{children}</p>
      <div class="row spread">
        <Button look="primary" label={no} autofocus onClick={onNo} />
        <Button look="danger" label={yes} aria-disabled={!ready} onClick={() => ready && onYes()} />
      </div>
    </Dialog>
  );
}
