import type { VNode } from "preact";
import { to, withQuery } from "../../nav/addresses.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { ActButton } from "../../parts/act-button.tsx";
import { dateField, endOf, startOf } from "../../ui/date-field.ts";
import { Field, type Fields, Form, TextField } from "../../ui/form.tsx";
import { t } from "../../ui/language.tsx";
import { dateInWords } from "../../ui/text.tsx";

export function SeasonsCard(): VNode {
  const load = useLoad(api("/seasons"));
  const open = ({ name = "", first = "", last = "" }: Fields): Promise<unknown> =>
    post("/seasons", {}, { name, startsAt: startOf(first), endsAt: endOf(last) }).finally(load.reload);
  return (
    <section class="card">
      <h2>{t("Seasons")}</h2>
      <Loaded load={load}>
        {({ seasons }) => (
          <>
            <ul class="list">
              {seasons
                .filter(({ closed }) => !closed)
                .map(({ id, name, startsAt, endsAt }) => (
                  <li key={id} class="row spread">
                    <span class="wraps">
                      <a href={withQuery(to("leaderboard"), { season: id })} dir="auto">
                        {name}
                      </a>{" "}
                      <span class="soft small">
                        {t("{start} to {end}", { start: dateInWords(startsAt), end: dateInWords(endsAt) })}
                      </span>
                    </span>
                    <ActButton
                      label={t("Close it now")}
                      onAct={(reason) => post("/seasons/:id/closing", { id }, { reason }).finally(load.reload)}
                    >
                      <p>
                        {t("Its table and champion then stand for good. A season with no finished game is deleted.")}
                      </p>
                    </ActButton>
                  </li>
                ))}
            </ul>
            <details key={seasons.length} open={seasons.length === 0}>
              <summary>{t("Open a season")}</summary>
              <Form submit={t("Open it")} tone="" onSubmit={open}>
                <TextField label={t("The season's name")} name="name" required />
                <div class="row to-end">
                  <Field label={t("First day")}>
                    <input name="first" type="date" required max="9999-12-31" defaultValue={dateField(new Date())} />
                  </Field>
                  <Field label={t("Last day")}>
                    <input name="last" type="date" required max="9999-12-30" defaultValue={dateField(new Date(), 90)} />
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
