import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeacherView, Teaching } from "../../../../api/classes.ts";
import { Menu } from "../../../board/menu.tsx";
import { to } from "../../../nav/addresses.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Check } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { Alert } from "../../../ui/states.tsx";
import { Restart } from "../shared/front.tsx";
import type { Send } from "./connection.ts";
import { ResultsLink } from "./downloads.tsx";
import { DeleteClass } from "./keeping.tsx";
import { Register } from "./register.tsx";
import { CLASS_SWITCHES } from "./switch-names.ts";

export function ClassMenu({ view, send }: { view: TeacherView; send: Send }): VNode {
  const [error, setError] = useState<string | null>(null);
  const onAct = (command: Teaching): Promise<void> =>
    send(command).then(
      () => setError(null),
      (failure: Error) => setError(failure.message),
    );
  // The lesson takes no step during pair play.
  const [{ id, beat }, phase] = [view, view.pairs ? "ready" : view.phase];

  return (
    <Menu title={t("This class")}>
      {(close) => (
        <>
          <Alert message={error} />
          <div class="row">
            <CopyLink label={t("Copy the join link")} path={to("pupil", { id })} />
            {(phase === "shown" || phase === "over") && !view.replay && (
              <ConfirmButton
                label={t("Correct the last roll")}
                question={t("Take the {face} back?", { face: view.faces.at(-1) ?? 0 })}
                yes={t("Take it back")}
                run={() => send({ act: "retract", beat }).then(close)}
              >
                {t("The choices for it are undone. Enter the right face, and the class chooses again.")}
              </ConfirmButton>
            )}
            {phase !== "ready" && <Restart run={() => send({ act: "restart", beat }).then(close)} />}
          </div>
          <p>
            <a href={to("classDesk", { id })} target="_blank" rel="noopener">
              {t("Open my desk")}
            </a>{" "}
            <span class="soft small">{t("The roster, homework and the report. Not for the projector.")}</span>
          </p>
          {Object.entries(CLASS_SWITCHES).map(([name, label]) => (
            <Check
              key={name}
              label={say(label)}
              checked={view.switches[name as keyof typeof CLASS_SWITCHES]}
              onChange={(on) => onAct({ act: "switch", switches: { [name]: on } })}
            />
          ))}
          <ResultsLink id={id} />
          <Register view={view} send={send} />
          <DeleteClass id={id} expiresAt={view.expiresAt} />
        </>
      )}
    </Menu>
  );
}
