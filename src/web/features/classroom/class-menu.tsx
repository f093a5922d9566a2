import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeacherView, Teaching } from "../../../api/classes.ts";
import { Menu } from "../../board/menu.tsx";
import { go } from "../../nav/router.ts";
import { post } from "../../net/api.ts";
import { decimalStyle } from "../../ui/decimal.ts";
import { Check, Form } from "../../ui/form.tsx";
import { Alert } from "../../ui/states.tsx";
import { When } from "../../ui/text.tsx";
import { forgetClass } from "./my-classes.ts";
import { Register } from "./register.tsx";

const SWITCHES = {
  locked: "Lock the class",
  hideNames: "Hide names on the projector",
  typedNames: "Pupils type their own names",
  adding: "Pupils do the adding",
  hidePreviews: "Hide the buttons' previews",
} as const;

export function ClassMenu({ view, send }: { view: TeacherView; send(command: Teaching): Promise<void> }): VNode {
  const [error, setError] = useState<string | null>(null);
  const onAct = (command: Teaching): Promise<void> =>
    send(command).then(
      () => setError(null),
      (failure: Error) => setError(failure.message),
    );
  const path = `/classes/${view.id}`;

  async function erase(): Promise<void> {
    await post(`${path}/deletion`);
    forgetClass(view.id);
    go("/classroom", true);
  }

  return (
    <Menu title="This class">
      {() => (
        <>
          <Alert message={error} />
          {Object.entries(SWITCHES).map(([name, label]) => (
            <Check
              key={name}
              label={label}
              checked={view.switches[name as keyof typeof SWITCHES]}
              onChange={(on) => onAct({ act: "switch", switches: { [name]: on } })}
            />
          ))}
          <a download href={`/api${path}/results.csv?decimal=${decimalStyle()}`}>
            Download the results (CSV)
          </a>
          <Register view={view} send={send} />
          <details>
            <summary>Delete this class</summary>
            <Form submit="Delete it now" tone="danger" onSubmit={erase}>
              <p>
                Its names and results go for good. Otherwise that happens by itself on <When time={view.expiresAt} />.
              </p>
            </Form>
          </details>
        </>
      )}
    </Menu>
  );
}
