import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PupilStatus, PupilView } from "../../../api/classes.ts";
import { go, type PageProps } from "../../nav/router.ts";
import { type ApiError, get, post } from "../../net/api.ts";
import { Unloaded, useLoad } from "../../net/load.tsx";
import { Field, type Fields, Form, useTask } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";
import { Failed, Waiting } from "../../ui/states.tsx";
import { PupilBoard } from "./pupil-board.tsx";
import { useClass } from "./use-class.ts";
import { useReturn } from "./use-return.ts";

export function JoinPage(): VNode {
  usePage("Join a class");
  const find = async (fields: Fields): Promise<void> =>
    go(`/join/${(await post<{ id: string }>("/classes/lookup", fields)).id}`);
  return (
    <div class="page narrow">
      <h1>Join a class</h1>
      <div class="card">
        <Form submit="Join" onSubmit={find}>
          <Field label="Class code" hint="It is on your teacher's screen.">
            <input
              class="class-code"
              name="code"
              required
              autoComplete="off"
              autoCapitalize="characters"
              autoCorrect="off"
              spellcheck={false}
            />
          </Field>
        </Form>
      </div>
    </div>
  );
}

function InClass({ path }: { path: string }): VNode {
  const live = useClass<PupilView>(path, (status: PupilStatus) => status.view);
  return live.view ? <PupilBoard live={live} latest={live.view} /> : <Unloaded load={live} what="class" />;
}

export function PupilPage({ params }: PageProps): VNode {
  const path = `/classes/${params.id}/pupil`;
  const load = useLoad<PupilStatus>(path);
  const task = useTask();
  const [joined, setJoined] = useState(false);
  const status = load.data;
  usePage("My class");
  useReturn(load.error, load.reload);

  async function join(fields: Fields): Promise<void> {
    await post(`${path}s`, fields).catch((error: ApiError) => {
      if (error.code !== "already-joined") throw error;
    });
    if (!(await get<PupilStatus>(path)).view) throw new Error("Joining needs cookies. Allow them for this site.");
    setJoined(true);
  }

  const joinsAtOnce = status?.view === null && !status.typedNames;
  useEffect(() => {
    if (joinsAtOnce) task.run(() => join({}));
  }, [joinsAtOnce]);

  if (!status) return <Unloaded load={load} what="class" />;
  if (status.view || joined) return <InClass path={path} />;
  if (task.error)
    return <Failed title="You could not join" message={task.error} retry={() => task.run(() => join({}))} />;
  if (joinsAtOnce) return <Waiting>Joining…</Waiting>;
  return (
    <div class="page narrow">
      <h1>Join the class</h1>
      <div class="card">
        <Form submit="Join" onSubmit={join}>
          <Field label="Your first name" hint="Only your class will see it.">
            <input name="name" required autoComplete="off" dir="auto" />
          </Field>
        </Form>
      </div>
    </div>
  );
}
