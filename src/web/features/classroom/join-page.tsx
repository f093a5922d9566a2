import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { to } from "../../nav/addresses.ts";
import { go, type PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { type ApiError, get, post } from "../../net/api.ts";
import { Unloaded, useLoad } from "../../net/load.tsx";
import { Field, type Fields, Form, useTask } from "../../ui/form.tsx";
import { t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.ts";
import { Failed, Waiting } from "../../ui/states.tsx";
import { PupilBoard } from "./pupil-board.tsx";
import { usePupilsClass, useReturn } from "./use-class.ts";

export function JoinPage(): VNode {
  usePage(t("Join a class"));
  const find = async ({ code = "" }: Fields): Promise<void> =>
    go(to("pupil", await post("/classes/lookup", {}, { code })));
  return (
    <div class="page narrow">
      <h1>{t("Join a class")}</h1>
      <div class="card">
        <Form submit={t("Join")} onSubmit={find}>
          <Field label={t("Class code")} hint={t("It is on your teacher's screen.")}>
            <input
              class="class-code"
              name="code"
              dir="ltr"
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

function InClass({ id }: { id: string }): VNode {
  const live = usePupilsClass(id);
  return live.view ? <PupilBoard live={live} latest={live.view} /> : <Unloaded load={live} what="class" />;
}

export function PupilPage({ params }: PageProps): VNode {
  const { id = "" } = params;
  const address = api("/classes/:id/pupil", { id });
  const load = useLoad(address);
  const task = useTask();
  const [joined, setJoined] = useState(false);
  const status = load.data;
  usePage(t("My class"));
  useReturn(load.error, load.reload);

  async function join({ name }: Fields): Promise<void> {
    await post("/classes/:id/pupils", { id }, { name }).catch((error: ApiError) => {
      if (error.code !== "already-joined") throw error;
    });
    if (!(await get(address)).view) throw new Error(t("Joining needs cookies. Allow them for this site."));
    setJoined(true);
  }

  const joinsAtOnce = status?.view === null && !status.typedNames;
  useEffect(() => {
    if (joinsAtOnce) task.run(() => join({}));
  }, [joinsAtOnce]);

  if (!status) return <Unloaded load={load} what="class" />;
  if (status.view || joined) return <InClass id={id} />;
  if (task.error)
    return <Failed title={t("You could not join")} message={task.error} retry={() => task.run(() => join({}))} />;
  if (joinsAtOnce) return <Waiting>{t("Joining…")}</Waiting>;
  return (
    <div class="page narrow">
      <h1>{t("Join the class")}</h1>
      <div class="card">
        <Form submit={t("Join")} onSubmit={join}>
          <Field label={t("Your first name")} hint={t("Only your class will see it.")}>
            <input name="name" required autoComplete="off" dir="auto" />
          </Field>
        </Form>
      </div>
    </div>
  );
}
