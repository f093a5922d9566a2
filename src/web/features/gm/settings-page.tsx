import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_LABEL_LENGTH } from "../../../people/text.ts";
import { to } from "../../nav/addresses.ts";
import { api, type BodyAt } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { useLoad } from "../../net/load.tsx";
import { ActButton } from "../../parts/act-button.tsx";
import { linkTo } from "../../parts/links.tsx";
import { Check, Form, TextField, useTask } from "../../ui/form.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { refreshSite, setSite, site } from "../../ui/site.ts";
import { Alert } from "../../ui/states.tsx";
import { useFormDraft } from "../../ui/use-form-draft.ts";
import { GmPage } from "./gm-page.tsx";
import { KindField } from "./kind-field.tsx";
import { SeasonsCard } from "./seasons-card.tsx";

const SWITCHES = {
  invitationOnly: [
    msg("By invitation only"),
    msg(
      "Nobody can become a player without a link from a GM. On a site for anyone, that goes for starting a class too.",
    ),
  ],
  childrenTalk: [msg("Talk at Target 100 tables"), msg("Leave it off if children play here.")],
  everyTurn: [
    msg("Tell the webhook every turn"),
    msg("In games with a day or more a turn. Otherwise it tells only the story."),
  ],
} as const;

const change = (changes: BodyAt<"/gm/site">): Promise<void> => post("/gm/site", {}, changes).then(setSite);

function Identity(): VNode {
  const { name, contact, kind = "open" } = site.value;
  const draft = useFormDraft("site", { name: name ?? "", contact: contact ?? "", kind });
  const [saved, setSaved] = useState(false);
  async function save(): Promise<void> {
    setSaved(false);
    // Another GM may have changed the rest since this tab read it.
    const { changed } = draft;
    await change({ ...changed, name: changed.name?.trim(), kind: changed.kind === kind ? undefined : changed.kind });
    draft.clear();
    setSaved(true);
  }
  return (
    <section class="card">
      <h2>{t("This site")}</h2>
      <Form
        submit={t("Save")}
        onSubmit={save}
        beside={<span role="status">{saved && !draft.isBegun && t("Saved.")}</span>}
      >
        <TextField label={t("The site's name")} {...draft.field("name")} />
        <TextField
          label={t("How to reach you")}
          hint={rich("Such as an e-mail address. It is shown on the <link>privacy page</link>.", {
            link: linkTo(to("privacy")),
          })}
          maxLength={MAX_LABEL_LENGTH}
          {...draft.field("contact")}
        />
        <KindField value={draft.values.kind} onChange={(chosen) => draft.change({ kind: chosen })} />
        {kind === "school" && draft.values.kind !== kind && (
          <p class="notice">{t("Players' names and the GMs' log will become public. Classes stay private.")}</p>
        )}
      </Form>
    </section>
  );
}

/** A school has no approvals, talk or public games. */
function Switches({ isSchool }: { isSchool: boolean }): VNode {
  const task = useTask();
  const load = useLoad(api("/gm/desk"), "lobby");
  const desk = load.data;
  const shown = {
    invitationOnly: true,
    childrenTalk: !isSchool,
    everyTurn: !isSchool && desk && desk.webhook !== "none",
  };
  useEffect(() => void task.run(refreshSite), []);
  return (
    <section class="card">
      <h2>{t("Online games")}</h2>
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map(
        (name) =>
          shown[name] && (
            <Check
              key={name}
              label={say(SWITCHES[name][0])}
              hint={say(SWITCHES[name][1])}
              checked={site.value[name] === true}
              onChange={(on) => task.run(() => change({ [name]: on }))}
            />
          ),
      )}
      <Alert message={task.error ?? load.error?.message} />
      {desk && !isSchool && (
        <div class="row spread">
          <p>
            {desk.autoApprove ? rich("Automatic approval is <b>on</b>.") : rich("Automatic approval is <b>off</b>.")}
          </p>
          <ActButton
            label={desk.autoApprove ? t("Stop approving automatically") : t("Approve automatically")}
            onAct={(reason) => post("/gm/auto-approval", {}, { on: !desk.autoApprove, reason })}
          />
        </div>
      )}
    </section>
  );
}

export function SettingsPage(): VNode {
  const isSchool = site.value.kind === "school";
  return (
    <GmPage title={t("Settings")}>
      <div class="columns">
        <Identity />
        <div class="stack">
          <Switches isSchool={isSchool} />
          {!isSchool && <SeasonsCard />}
        </div>
      </div>
    </GmPage>
  );
}
