import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassDesk } from "../../../../../api/term.ts";
import { changeRoster, later } from "../../../../../classroom/no-server/own-class.ts";
import type { RosterCommand } from "../../../../../classroom/roster.ts";
import { ok } from "../../../../../core/result.ts";
import { parseName } from "../../../../../people/names.ts";
import { to } from "../../../../nav/addresses.ts";
import { go, type PageProps } from "../../../../nav/router.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { ConfirmButton } from "../../../../ui/confirm-button.tsx";
import { Form, TextField } from "../../../../ui/form.tsx";
import { Say, t } from "../../../../ui/language.tsx";
import { Page, usePage } from "../../../../ui/page.tsx";
import { CopyButton } from "../../../../ui/share.tsx";
import { useFormDraft } from "../../../../ui/use-form-draft.ts";
import { Lessons } from "../lessons.tsx";
import { PrivatePage, titleOf } from "../private-page.tsx";
import { Roster } from "../roster.tsx";
import { useClassData } from "../use-class-data.ts";
import { HandIns, usePasted } from "./hand-ins.tsx";
import { keeper } from "./keeper.ts";
import { changeClass, deleteOwnClass } from "./own-classes.ts";
import { UnopenedClass } from "./unopened-class.tsx";

function Keeping({ desk: { id, name } }: { desk: ClassDesk }): VNode {
  const draft = useFormDraft(`keeping:${id}`, { name: name ?? "" });
  function rename(): void {
    changeClass(id, (own, { now }) =>
      ok({ ...own, name: accepted(parseName(draft.values.name)), changedAt: later(own.changedAt, now) }),
    );
    draft.clear();
  }
  function erase(): void {
    deleteOwnClass(id);
    go(to("teach"), true);
  }
  return (
    <section class="card">
      <h2>{t("This class")}</h2>
      <p class="soft small">
        {t(
          "Its file holds your pupils' names and work, so keep it as you would a mark book. Open it on the Classroom page of any device.",
        )}
      </p>
      <Form submit={t("Rename")} tone="" onSubmit={rename}>
        <TextField label={t("Name of the class")} required {...draft.field("name")} />
      </Form>
      <div class="row">
        <ConfirmButton
          label={t("Delete this class")}
          question={t("Delete this class from this device?")}
          yes={t("Delete it now")}
          run={erase}
        >
          {t("Its names and results go for good, except from files that you have saved.")}
        </ConfirmButton>
      </div>
    </section>
  );
}

/** For a pupil who opens their own link, or a teacher who scans one with her phone. */
function StrayHandIn({ text }: { text: string }): VNode {
  return (
    <Page title={t("A pupil's hand-in")} narrow>
      <div class="card">
        <p>
          {t(
            "Its class is not on this device, so it has not been taken in. Open this link on the teacher's device, or copy the hand-in and paste it at their desk.",
          )}
        </p>
        <div class="row">
          <CopyButton label={t("Copy the hand-in")} text={text} />
        </div>
      </div>
    </Page>
  );
}

export function DeviceDeskPage({ params: { id = "" }, query }: PageProps): VNode {
  const [linked] = useState(query.get("hand-in"));
  const load = useClassData(id, () => keeper.desk(id));
  const { data: desk, reload } = load;
  const [, setPasted] = usePasted(id);
  usePage(t("Desk"));
  async function send(command: RosterCommand): Promise<void> {
    // A note comes as it was typed.
    const checked =
      "label" in command && command.label ? { ...command, label: accepted(parseName(command.label)) } : command;
    changeClass(id, (own, moment) => changeRoster(own, checked, moment));
    if (command.act === "erase") setPasted("");
  }
  if (linked && load.error?.status === 404) return <StrayHandIn text={linked} />;
  if (!desk) return <UnopenedClass load={load} />;
  return (
    <PrivatePage id={id} title={<Say words={titleOf(desk)} />}>
      <div class="columns">
        <div class="stack">
          {(desk.roster.length > 0 || linked !== null) && <HandIns desk={desk} linked={linked} />}
          <Lessons desk={desk} reload={reload} />
        </div>
        <div class="stack">
          <Roster desk={desk} send={send} />
          <Keeping desk={desk} />
        </div>
      </div>
    </PrivatePage>
  );
}
