import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dateOf } from "../../../core/days.ts";
import { range } from "../../../core/lists.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { language, t } from "../../ui/language.tsx";
import { dayInWords } from "../../ui/text.tsx";
import { today } from "../../ui/waking.ts";
import { DAYS_ON_OFFER } from "./answers.ts";

interface Props {
  /** The day on show. */
  readonly day: number;
  isDone(day: number): boolean;
  /** With no day, today's. */
  addressOf(earlier: number | undefined): string;
}

function partOf(day: number, part: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(language().locale, { ...part, timeZone: "UTC" });
}

/** The last four weeks, which end with today. */
function Calendar({ day: shown, isDone, addressOf }: Props): VNode {
  const days = range(DAYS_ON_OFFER).map((index) => today() - DAYS_ON_OFFER + 1 + index);
  return (
    <div class="calendar">
      {days.slice(0, 7).map((day) => (
        <small key={day} class="soft" aria-hidden="true">
          {partOf(day, { weekday: "narrow" })}
        </small>
      ))}
      {days.map((day) => {
        const date = dayInWords(dateOf(day));
        return (
          <a
            key={day}
            href={addressOf(day === today() ? undefined : day)}
            data-done={isDone(day)}
            aria-current={day === shown ? "page" : undefined}
            aria-label={isDone(day) ? t("{date}, done", { date }) : date}
          >
            {partOf(day, { day: "numeric" })}
            {isDone(day) ? <Icon name="check" /> : <small>{partOf(day, { month: "short" })}</small>}
          </a>
        );
      })}
    </div>
  );
}

export function DayPicker(props: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="slim" label={t("Other days")} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("Pick a day")} onClose={() => setOpen(false)}>
          <Calendar {...props} />
          <a class="button primary" href={props.addressOf(undefined)}>
            {t("Today's puzzle")}
          </a>
        </Dialog>
      )}
    </>
  );
}
