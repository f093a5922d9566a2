import type { VNode } from "preact";
import { to, withQuery } from "../../nav/addresses.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { ActButton } from "../../parts/act-button.tsx";
import { chosenDayInWords, dateField, dayHere } from "../../ui/date-field.ts";
import { Field } from "../../ui/field.tsx";
import { Form, TextField } from "../../ui/form.tsx";
import { t } from "../../ui/language.tsx";
import { useFormDraft } from "../../ui/use-form-draft.ts";

export function SeasonsCard(): VNode {
  const load = useLoad(api("/seasons"));
  const draft = useFormDraft("season", { name: "", first: dateField(new Date()), last: dateField(new Date(), 90) });
  const { name, first, last } = draft.values;
  const open = (): Promise<unknown> =>
    post("/seasons", {}, { name, startsAt: dayHere(first), endsAt: dayHere(last) })
      .then(draft.clear)
      .finally(load.reload);
  return (
    <section class="card">
      <h2>{t("Seasons")}</h2>
      <Loaded load={load}>
        {({ seasons }) => (
          <>
            <ul class="list">
              {seasons
                .filter(({ closed }) => !closed)
                .map(({ id, name, startsAt, endsAt, firstDay, lastDay }) => (
                  <li key={id} class="row spread">
                    <span class="wraps">
                      <a href={withQuery(to("leaderboard"), { season: id })} dir="auto">
                        {name}
                      </a>{" "}
                      <span class="soft small">
                        {t("{start} to {end}", {
                          start: chosenDayInWords(firstDay, startsAt),
                          end: chosenDayInWords(lastDay, endsAt),
                        })}
                      </span>
                    </span>
                    <ActButton
                      label={t("Close it now")}
                      about={id}
                      onAct={(reason) => post("/seasons/:id/closing", { id }, { reason }).finally(load.reload)}
                    >
                      <p>
                        {t("Its table and champion then stand for good. A season with no finished game is deleted.")}
                      </p>
                    </ActButton>
                  </li>
                ))}
            </ul>
            <details key={seasons.length} open={seasons.length === 0 || draft.isBegun || undefined}>
              <summary>{t("Open a season")}</summary>
              <Form submit={t("Open it")} tone="" onSubmit={open}>
                <TextField label={t("The season's name")} required {...draft.field("name")} />
                <div class="row to-end">
                  <Field label={t("First day")}>
                    <input type="date" required max="9999-12-31" {...draft.field("first")} />
                  </Field>
                  <Field label={t("Last day")}>
                    <input type="date" required max="9999-12-30" {...draft.field("last")} />
                  </Field>
                </div>
              </Form>
            </details>
          </>
        )}
      </Loaded>
    </section>
  );
}
