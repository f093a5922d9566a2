import type { VNode } from "preact";
import { HOLIDAY_DAYS } from "../../../people/holidays.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { lastDayAway } from "../../parts/away.ts";
import { Button } from "../../ui/button.tsx";
import { dateField, dayHere } from "../../ui/date-field.ts";
import { Field } from "../../ui/field.tsx";
import { Form, useTask } from "../../ui/form.tsx";
import { t } from "../../ui/language.tsx";
import { onePress } from "../../ui/one-press.ts";
import { Alert } from "../../ui/states.tsx";
import { useFormDraft } from "../../ui/use-form-draft.ts";

export function HolidayCard(): VNode {
  const load = useLoad(api("/me/availability"), "people");
  const draft = useFormDraft(`holiday ${known.value?.id}`, { last: load.data?.away?.lastDay ?? "" });
  const task = useTask();
  const goAway = (): Promise<unknown> =>
    post("/me/holiday", {}, { until: dayHere(draft.values.last) })
      .then(draft.clear)
      .finally(load.reload);
  const comeBack = (): Promise<unknown> => post("/me/holiday/end", {}).then(draft.clear).finally(load.reload);
  return (
    <section class="card">
      <h2>{t("Holiday")}</h2>
      <Loaded load={load}>
        {({ away, daysLeft }) => (
          <Form
            submit={away ? t("Change the day") : t("Start my holiday now")}
            tone=""
            onSubmit={goAway}
            beside={away && <Button label={t("I am back")} onClick={onePress(() => task.run(comeBack))} />}
          >
            <p class={away ? "notice good" : "soft"} role="status">
              {away && `${t("You are away until {date}.", { date: lastDayAway(away) })} `}
              {t(
                "While you are away, your clocks of a day or more wait. Your standing orders still play, and others see when you are back.",
              )}{" "}
              {t(
                "In a tournament with such a clock, you sit out new rounds. If you have taken a seat there, or reach the final, everyone waits for you.",
              )}
            </p>
            <Field
              label={t("My last day away")}
              hint={t("Days left this year: {daysLeft} of {allowance}.", { daysLeft, allowance: HOLIDAY_DAYS })}
            >
              <input type="date" required min={dateField(new Date())} max="9999-12-30" {...draft.field("last")} />
            </Field>
            <Alert message={task.error} />
          </Form>
        )}
      </Loaded>
    </section>
  );
}
