// What a teacher takes away as a file.
import type { VNode } from "preact";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { api } from "../../../net/addresses.ts";
import { Button } from "../../../ui/button.tsx";
import { dateField, deviceZone } from "../../../ui/date-field.ts";
import { decimalStyle } from "../../../ui/decimal.ts";
import { download, downloadText } from "../../../ui/download.ts";
import { languageName, t } from "../../../ui/language.tsx";
import { keeper } from "./keeper.ts";
import { reportCsv } from "./no-server/device-keeper.ts";

/** Of an earlier lesson, or else the one in hand. */
export function ResultsLink(which: { id: string; lesson?: string }): VNode {
  return (
    <a download href={api("/classes/:id/results.csv", { ...which, decimal: decimalStyle(), lang: languageName() })}>
      {t("Download the results (CSV)")}
    </a>
  );
}

export function ReportLink({ id }: { id: string }): VNode {
  const name = `brink-report-${id}-${dateField(new Date())}.csv`;
  if (!HAS_SERVER)
    return (
      <Button
        look="slim"
        label={t("Download the report (CSV)")}
        onClick={() => downloadText(name, reportCsv(id), "text/csv")}
      />
    );
  const style = { zone: deviceZone(), decimal: decimalStyle(), lang: languageName() };
  return (
    <a download href={api("/classes/:id/report.csv", { id, ...style })}>
      {t("Download the report (CSV)")}
    </a>
  );
}

export function PupilDataLink({ id, number }: { id: string; number: number }): VNode {
  const name = `brink-pupil-${number}-${dateField(new Date())}.json`;
  if (!HAS_SERVER)
    return (
      <Button
        look="slim"
        label={t("Export their data")}
        onClick={async () => download(name, await keeper.pupilReport(id, number))}
      />
    );
  return (
    <a download={name} href={api("/classes/:id/report/:number", { id, number })}>
      {t("Export their data")}
    </a>
  );
}
