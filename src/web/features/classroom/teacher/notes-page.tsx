import "./notes.css";
import type { VNode } from "preact";
import type { Reported } from "../../../../api/term.ts";
import { named } from "../../../../core/message.ts";
import { LANGUAGE_NAMES, type LanguageName, languageOf } from "../../../../words/languages.ts";
import type { PageProps } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { type Option, SelectField } from "../../../ui/field.tsx";
import { language, languageName, say, t } from "../../../ui/language.tsx";
import { useSpeaker } from "../../../ui/other-language.ts";
import { usePage } from "../../../ui/page.tsx";
import { Alert, Waiting } from "../../../ui/states.tsx";
import { useDraft } from "../../../ui/use-draft.ts";
import { PAGE_MISSING } from "../../../ui/use-module.ts";
import { inOrder, knownAs } from "../shared/names.tsx";
import { keeper } from "./keeper.ts";
import { Note } from "./note.tsx";
import { PrivatePage } from "./private-page.tsx";
import { useReport } from "./use-class-data.ts";

/** Named in the teacher's language, since she may not read the family's. */
function languageOptions(): Option[] {
  const names = new Intl.DisplayNames(language().locale, { type: "language" });
  return LANGUAGE_NAMES.map((name) => [name, names.of(name) ?? name]);
}

function NoteFor({ id, pupil, usual }: { id: string; pupil: Reported; usual: LanguageName }): VNode {
  const [chosen, choose] = useDraft(`note language:${id} ${pupil.id}`);
  const name = languageOf(chosen) ?? usual;
  const { answer: speaker, error } = useSpeaker(name);
  return (
    <section>
      <div class="row on-screen">
        <SelectField
          label={t("Language for {name}", { name: named(knownAs(pupil)) })}
          value={name}
          options={languageOptions()}
          onChange={choose}
        />
      </div>
      {speaker ? <Note pupil={pupil} speaker={speaker} /> : error ? <Alert message={say(PAGE_MISSING)} /> : <Waiting />}
    </section>
  );
}

/** A page for each pupil in the class, or with `?pupil` for that one. */
export function NotesPage({ params: { id = "" }, query }: PageProps): VNode {
  const load = useReport(id, (leaving) => keeper.report(id, leaving));
  const [chosen, choose] = useDraft(`note language:${id}`);
  usePage(t("Notes for home"));
  if (!load.data) return <keeper.UnopenedClass load={load} />;
  const only = query.get("pupil");
  const pupils = inOrder(load.data.pupils).filter((pupil) => (only ? String(pupil.id) === only : !pupil.removed));
  const usual = languageOf(chosen) ?? languageName();
  const none = only
    ? t("This pupil has been erased, or their class has gone.")
    : t("There are no pupils yet. Add them at your desk.");
  return (
    <PrivatePage id={id} title={t("Notes for home")}>
      {pupils.length === 0 ? (
        <p class="soft">{none}</p>
      ) : (
        <div class="row to-end note-tools">
          {pupils.length > 1 && (
            <SelectField
              label={t("Language of most families")}
              value={usual}
              options={languageOptions()}
              onChange={choose}
            />
          )}
          <PrintButton tone="primary" />
        </div>
      )}
      <div class="home-notes">
        {pupils.map((pupil) => (
          <NoteFor key={pupil.id} id={id} pupil={pupil} usual={usual} />
        ))}
      </div>
    </PrivatePage>
  );
}
