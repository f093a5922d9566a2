import type { VNode } from "preact";
import type { TeacherView, Teaching } from "../../api/classes.ts";
import { go } from "../app/router.ts";
import { Menu } from "../board/menu.tsx";
import { post } from "../net/api.ts";
import { Check, Form } from "../ui/form.tsx";
import { When } from "../ui/text.tsx";
import { forgetClass } from "./my-classes.ts";

const SWITCHES = {
  locked: "Lock the class",
  hideNames: "Hide names on the projector",
  typedNames: "Pupils type their own names",
  adding: "Pupils do the adding",
  hidePreviews: "Hide the buttons' previews",
} as const;

export function ClassMenu({ view, onAct }: { view: TeacherView; onAct(command: Teaching): void }): VNode {
  const path = `/classes/${view.id}`;
  const decimal = (0.5).toLocaleString().includes(",") ? "comma" : "point";

  async function erase(): Promise<void> {
    await post(`${path}/deletion`);
    forgetClass(view.id);
    go("/classroom", true);
  }

  return (
    <Menu title="This class">
      {() => (
        <>
          {Object.entries(SWITCHES).map(([name, label]) => (
            <Check
              key={name}
              label={label}
              checked={view.switches[name as keyof typeof SWITCHES]}
              onChange={(on) => onAct({ act: "switch", switches: { [name]: on } })}
            />
          ))}
          <a download href={`/api${path}/results.csv?decimal=${decimal}`}>
            Download the results (CSV)
          </a>
          <details>
            <summary>Remove a pupil</summary>
            {view.pupils.length === 0 && <p class="soft">Nobody has joined yet.</p>}
            <ul class="list">
              {view.pupils
                .toSorted((a, b) => a.name.localeCompare(b.name))
                .map(({ id, name }) => (
                  <li key={id} class="row spread">
                    <bdi class="wraps">{name}</bdi>
                    <button
                      type="button"
                      class="button slim"
                      aria-label={`Remove ${name}`}
                      onClick={(event) => event.detail < 2 && onAct({ act: "remove", pupil: id })}
                    >
                      Remove
                    </button>
                  </li>
                ))}
            </ul>
          </details>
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
