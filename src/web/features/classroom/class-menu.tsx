import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeacherView, Teaching } from "../../../api/classes.ts";
import { Menu } from "../../board/menu.tsx";
import { to } from "../../nav/addresses.ts";
import { go } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { decimalStyle } from "../../ui/decimal.ts";
import { Check, Form } from "../../ui/form.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { Alert } from "../../ui/states.tsx";
import { When } from "../../ui/text.tsx";
import { forgetClass } from "./my-classes.ts";
import { Register } from "./register.tsx";

const SWITCHES = {
  locked: msg("Lock the class"),
  hideNames: msg("Hide names on the projector"),
  typedNames: msg("Pupils type their own names"),
  adding: msg("Pupils do the adding"),
  hidePreviews: msg("Hide the buttons' previews"),
} as const;

export function ClassMenu({ view, send }: { view: TeacherView; send(command: Teaching): Promise<void> }): VNode {
  const [error, setError] = useState<string | null>(null);
  const onAct = (command: Teaching): Promise<void> =>
    send(command).then(
      () => setError(null),
      (failure: Error) => setError(failure.message),
    );
  const { id } = view;

  async function erase(): Promise<void> {
    await post("/classes/:id/deletion", { id });
    forgetClass(id);
    go(to("teach"), true);
  }

  return (
    <Menu title={t("This class")}>
      {() => (
        <>
          <Alert message={error} />
          {Object.entries(SWITCHES).map(([name, label]) => (
            <Check
              key={name}
              label={say(label)}
              checked={view.switches[name as keyof typeof SWITCHES]}
              onChange={(on) => onAct({ act: "switch", switches: { [name]: on } })}
            />
          ))}
          <a download href={api("/classes/:id/results.csv", { id, decimal: decimalStyle() })}>
            {t("Download the results (CSV)")}
          </a>
          <Register view={view} send={send} />
          <details>
            <summary>{t("Delete this class")}</summary>
            <Form submit={t("Delete it now")} tone="danger" onSubmit={erase}>
              <p>
                {rich("Its names and results go for good. Otherwise that happens by itself on {time}.", {
                  time: <When time={view.expiresAt} />,
                })}
              </p>
            </Form>
          </details>
        </>
      )}
    </Menu>
  );
}
