// What a teacher takes away as a file.
import type { VNode } from "preact";
import type { LanguageName } from "../../../../words/languages.ts";
import { api } from "../../../net/addresses.ts";
import { dateField, deviceZone } from "../../../ui/date-field.ts";
import { decimalStyle } from "../../../ui/decimal.ts";
import { languageName, t } from "../../../ui/language.tsx";

function csvStyle(): { zone: string; decimal: ReturnType<typeof decimalStyle>; lang: LanguageName } {
  return { zone: deviceZone(), decimal: decimalStyle(), lang: languageName() };
}

/** Of an earlier lesson, or else the one in hand. */
export function ResultsLink(which: { id: string; lesson?: string }): VNode {
  return (
    <a download href={api("/classes/:id/results.csv", { ...which, ...csvStyle() })}>
      {t("Download the results (CSV)")}
    </a>
  );
}

export function ReportLink({ id }: { id: string }): VNode {
  return (
    <a download href={api("/classes/:id/report.csv", { id, ...csvStyle() })}>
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
