import type { VNode } from "preact";
import type { Talk } from "../../../api/community.ts";
import { named } from "../../../core/message.ts";
import { MAX_TALK_LENGTH, MAX_TITLE_LENGTH } from "../../../people/text.ts";
import { post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { type Fields, Form, TextField } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import type { TableTalk } from "./use-talk.ts";

export function TalkLine({
  table,
  line: { id, kind, player, text },
}: {
  table: string;
  line: Talk["lines"][number];
}): VNode {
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

export function TalkForm({ table: id, talk }: { table: string; talk: TableTalk }): VNode | null {
  async function send({ text = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await post("/tables/:id/talk", { id }, { text });
    // Unless the next line has been begun meanwhile.
    if (new FormData(form).get("text") === text) form.reset();
    talk.reload();
  }
  if (talk.silenced) return <p class="notice">{t("A GM has silenced you, so you cannot write here.")}</p>;
  return talk.mayWrite ? (
    <div class="talk-form">
      <Form submit={t("Say it")} tone="" onSubmit={send}>
        <TextField label={t("Table talk")} name="text" required maxLength={MAX_TALK_LENGTH} />
      </Form>
    </div>
  ) : null;
}

export function TitleForm({ table: id, talk }: { table: string; talk: TableTalk }): VNode | null {
  return talk.mayWrite ? (
    <details key={talk.title?.id}>
      <summary>{t("Give the table a title")}</summary>
      <Form
        submit={t("Save")}
        tone=""
        onSubmit={({ text = "" }) => post("/tables/:id/title", { id }, { text }).then(talk.reload)}
      >
        <TextField label={t("Title")} name="text" maxLength={MAX_TITLE_LENGTH} defaultValue={talk.title?.text ?? ""} />
      </Form>
    </details>
  ) : null;
}
