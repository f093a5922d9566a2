import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../../api/community.ts";
import { named } from "../../../core/message.ts";
import { MAX_TALK_LENGTH, MAX_TITLE_LENGTH } from "../../../people/text.ts";
import { post } from "../../net/api.ts";
import { once } from "../../net/idempotency.ts";
import { known } from "../../net/known.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { DraftForm } from "../../parts/draft-form.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { Suspended } from "../../parts/suspended.tsx";
import { Button } from "../../ui/button.tsx";
import { Form, TextField, useTask } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { Alert } from "../../ui/states.tsx";
import { useDraft } from "../../ui/use-draft.ts";
import type { TableTalk } from "./use-talk.ts";

export function TalkLine({ table, line: { id, kind, player, text } }: { table: string; line: Line }): VNode {
  const values = { player: <PlayerLink player={player} />, text: named(text ?? "") };
  if (text === null) return <li class="soft">{rich("A GM hid what {player} wrote.", values)}</li>;
  return (
    <li class="said">
      <span>
        {kind === "line"
          ? rich("{player}: {text}", values)
          : text
            ? rich("{player} named the table “{text}”.", values)
            : rich("{player} took the title away.", values)}
      </span>
      {known.value?.gm && text && (
        <ActButton
          label={t("Hide")}
          about={id}
          onAct={(reason) => post("/tables/:id/talk/hiding", { id: table }, { line: id, reason })}
        >
          <p class="wraps" dir="auto">
            {text}
          </p>
        </ActButton>
      )}
    </li>
  );
}

export function EarlierTalk({ talk }: { talk: TableTalk }): VNode | null {
  const task = useTask();
  const { showEarlier } = talk;
  if (!showEarlier) return null;
  return (
    <li>
      <Button
        label={t("Show earlier talk")}
        onClick={({ currentTarget }) => {
          // The button may go, or move.
          currentTarget.closest("ol")?.focus({ preventScroll: true });
          task.run(showEarlier);
        }}
      />
      <Alert message={task.error} />
    </li>
  );
}

let interrupted = false;

/** True just after a form of talk has gone from the page with the focus in it, for the one that takes its place. */
export const wasTyping = (): boolean => interrupted;

function LineForm({ table: id, talk }: { table: string; talk: TableTalk }): VNode {
  const [text, setText] = useDraft(`${known.value?.id} talk ${id}`);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const input = box.current?.querySelector("input");
    // A dialog around it opens, and takes the focus, in this same task.
    if (interrupted) queueMicrotask(() => input?.focus());
    return () => {
      interrupted = Boolean(input?.value) && input === document.activeElement;
      setTimeout(() => (interrupted = false));
    };
  }, []);

  async function send(): Promise<void> {
    await once(["talk", id, text], (attempt) => post("/tables/:id/talk", { id }, { text, attempt }));
    // Unless the next line has been begun meanwhile.
    setText("", text);
    talk.reload();
  }
  return (
    <div class="talk-form" ref={box}>
      <Form submit={t("Say it")} tone="" onSubmit={send}>
        <TextField
          label={t("Table talk")}
          name="text"
          required
          maxLength={MAX_TALK_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Form>
    </div>
  );
}

export function TalkForm({ table, talk }: { table: string; talk: TableTalk }): VNode | null {
  if (known.value?.suspended) return <Suspended />;
  if (talk.silenced) return <p class="notice">{t("A GM has silenced you, so you cannot write here.")}</p>;
  return talk.mayWrite ? <LineForm table={table} talk={talk} /> : null;
}

export function TitleForm({ table: id, talk }: { table: string; talk: TableTalk }): VNode | null {
  return talk.mayWrite ? (
    <details key={talk.title?.id}>
      <summary>{t("Give the table a title")}</summary>
      <DraftForm
        about={`title ${id}`}
        submit={t("Save")}
        tone=""
        onSubmit={({ text = "" }) => post("/tables/:id/title", { id }, { text }).then(talk.reload)}
      >
        <TextField label={t("Title")} name="text" maxLength={MAX_TITLE_LENGTH} defaultValue={talk.title?.text ?? ""} />
      </DraftForm>
    </details>
  ) : null;
}
