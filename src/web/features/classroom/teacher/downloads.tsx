// What a teacher takes away as a file.
import type { VNode } from "preact";
import { api } from "../../../net/addresses.ts";
import { dateField, deviceZone } from "../../../ui/date-field.ts";
import { decimalStyle } from "../../../ui/decimal.ts";
import { languageName, t } from "../../../ui/language.tsx";

/** Of an earlier lesson, or else the one in hand. */
export function ResultsLink(which: { id: string; lesson?: string }): VNode {
  return (
    <a download href={api("/classes/:id/results.csv", { ...which, decimal: decimalStyle(), lang: languageName() })}>
      {t("Download the results (CSV)")}
    </a>
  );
}

export function ReportLink({ id }: { id: string }): VNode {
  const style = { zone: deviceZone(), decimal: decimalStyle(), lang: languageName() };
  return (
    <a download href={api("/classes/:id/report.csv", { id, ...style })}>
      {t("Download the report (CSV)")}
    </a>
  );
}

export function PupilDataLink({ id, number }: { id: string; number: number }): VNode {
  return (
    <a
      download={`brink-pupil-${number}-${dateField(new Date())}.json`}
      href={api("/classes/:id/report/:number", { id, number })}
    >
      {t("Export their data")}
    </a>
  );
}
