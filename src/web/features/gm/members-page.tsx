import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Import } from "../../../api/community.ts";
import { MAX_SHEET_LENGTH } from "../../../people/text.ts";
import { to } from "../../nav/addresses.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { useMe } from "../../net/me.ts";
import { Paged } from "../../net/paged.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { Field, Form, useTask } from "../../ui/form.tsx";
import { say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { CopyButton } from "../../ui/share.tsx";
import { Alert, Failed, Waiting } from "../../ui/states.tsx";
import { dateInWords } from "../../ui/text.tsx";

type Invited = readonly { readonly name: string; readonly link: string }[];

function tellChange({ status, level, change }: Import["members"][number]): string {
  if (status === "own") return t("You: a GM cannot change their own level");
  if (status === "new") return t("New");
  return status === "changed" ? t("Here already, at level {level}", { level: level - change }) : t("No change");
}

function Importing({ onImported }: { onImported(invited: Invited): void }): VNode {
  const [sheet, setSheet] = useState("");
  const [preview, setPreview] = useState<Import["members"] | null>(null);
  const task = useTask();
  useHoldUpdate(sheet !== "");
  function change(text: string): void {
    setSheet(text);
    setPreview(null);
  }
  const look = async (text: string): Promise<void> =>
    setPreview((await post("/gm/members", {}, { sheet: text.slice(0, MAX_SHEET_LENGTH + 1), dryRun: true })).members);
  async function open(file: File): Promise<void> {
    const { decodeText } = await import("../../../core/decode.ts").catch(() => {
      throw new Error(t("The server cannot be reached. Check your connection and try again."));
    });
    const text = decodeText(new Uint8Array(await file.slice(0, 4 * MAX_SHEET_LENGTH + 4).arrayBuffer()));
    change(text.includes("\0") ? "" : text);
    await look(text);
  }
  async function apply(): Promise<void> {
    const { members } = await post("/gm/members", {}, { sheet });
    // Those who were new in the preview and are no longer: the first try's answer was lost, with their links in it.
    const lost = members.flatMap(({ id, link }, index) =>
      id && !link && preview?.[index]?.status === "new" ? id : [],
    );
    const again = lost.length > 0 ? (await post("/gm/members/invitations", {}, { members: lost })).members : [];
    change("");
    onImported(members.flatMap(({ name, link }) => (link ? { name, link } : again.filter((one) => one.name === name))));
  }
  const changes = preview?.filter(({ status }) => status === "new" || status === "changed").length ?? 0;
  return (
    <section class="card">
      <h2>{t("Import a sheet")}</h2>
      <Field label={t("Choose a CSV file")} hint={t("It needs a column called Name, and may have one called Level.")}>
        <input
          type="file"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            // So that the same file can be chosen again, once it is mended.
            if (file) task.run(() => open(file).finally(() => Object.assign(currentTarget, { value: "" })));
          }}
        />
      </Field>
      <Field label={t("Or paste its cells")}>
        <textarea rows={4} dir="auto" value={sheet} onInput={(event) => change(event.currentTarget.value)} />
      </Field>
      <Alert message={task.error} />
      {!preview && (
        <div class="row">
          <Button label={t("Preview")} aria-disabled={task.busy} onClick={() => task.run(() => look(sheet))} />
        </div>
      )}
      {preview && (
        <>
          <DataTable heads={[t("Name"), t("Level"), t("What happens")]}>
            {preview.map((member) => (
              <tr key={member.row}>
                <th scope="row" class="wraps">
                  <bdi>{member.name}</bdi>
                </th>
                <td>{say(member.level)}</td>
                <td>{tellChange(member)}</td>
              </tr>
            ))}
          </DataTable>
          {changes > 0 ? (
            <Form
              submit={t("Import {count, plural, one {# member} other {# members}}", { count: changes })}
              onSubmit={apply}
            />
          ) : (
            <p role="status">{t("This sheet changes nothing.")}</p>
          )}
        </>
      )}
    </section>
  );
}

function Links({ invited }: { invited: Invited }): VNode {
  if (invited.length === 0)
    return (
      <p class="notice" role="status">
        {t("Done. Nobody needs a new invitation.")}
      </p>
    );
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("Invitations")}</h2>
        <CopyButton
          slim
          label={t("Copy them all")}
          text={invited.map(({ name, link }) => `${name.replace(/^[=+@-]/, "'$&")}\t${link}`).join("\n")}
        />
      </div>
      <p role="status">
        {t("Send each member their own link, in private. It works once, within 30 days, and is shown only now.")}
      </p>
      <ul class="list invitations">
        {invited.map(({ name, link }) => (
          <li key={link} class="row spread">
            <bdi class="wraps">{name}</bdi>
            <CopyButton slim label={t("Copy link")} text={link} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function MembersPage(): VNode {
  const me = useMe();
  const [{ invited, changes }, setState] = useState<{ invited?: Invited; changes: number }>({ changes: 0 });
  usePage(t("Members"), "ember");
  useHoldUpdate(invited !== undefined);
  if (me === undefined) return <Waiting />;
  if (!me?.gm) return <Failed title={t("This page is closed to you")} message={t("It is for GMs.")} />;
  return (
    <div class="page">
      <div class="row spread">
        <h1>{t("Members")}</h1>
        <a href={to("desk")}>{t("Back to the desk")}</a>
      </div>
      <div class="columns">
        <div class="stack">
          {invited && <Links invited={invited} />}
          <Importing
            onImported={(more) => setState({ invited: [...(invited ?? []), ...more], changes: changes + 1 })}
          />
        </div>
        <section class="card">
          <div class="row spread">
            <h2>{t("Everyone")}</h2>
            <ConfirmButton
              label={t("Invite again")}
              question={t("Make new invitations?")}
              yes={t("Make them")}
              run={async () => setState({ invited: (await post("/gm/members/invitations", {}, {})).members, changes })}
            >
              {t("Each member who has not come yet gets a new link, and their old one stops working.")}
            </ConfirmButton>
          </div>
          <Paged key={changes} path={api("/gm/members")} items={(page) => page.members} empty="">
            {(members) => (
              <ul class="list">
                {members.map((member) => (
                  <li key={member.id} class="row keypad wraps">
                    <PlayerLink player={member} />
                    <span class="soft small">
                      {t("Level {level}, since {date}", { level: member.level, date: dateInWords(member.since) })}
                    </span>
                    {member.gm && <span class="tag bright">{t("GM")}</span>}
                    {member.awaited && <span class="tag">{t("Has not come yet")}</span>}
                    {member.suspended && <span class="tag">{t("Suspended")}</span>}
                    {member.silenced && <span class="tag">{t("Silenced")}</span>}
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </section>
      </div>
    </div>
  );
}
