// What a teacher takes away as a file, made on her own device.
import type { VNode } from "preact";
import { termOf } from "../../../../../classroom/no-server/marked.ts";
import { pupilsOf } from "../../../../../classroom/no-server/own-class.ts";
import { daysIn } from "../../../../../core/calendar.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../../../../core/csv.ts";
import { REPORT_HEAD, reportRows } from "../../../../../term/report-rows.ts";
import { Button } from "../../../../ui/button.tsx";
import { dateField, deviceZone } from "../../../../ui/date-field.ts";
import { decimalStyle } from "../../../../ui/decimal.ts";
import { download, downloadText } from "../../../../ui/download.ts";
import { sayPlainly, t } from "../../../../ui/language.tsx";
import { onePress } from "../../../../ui/one-press.ts";
import { called } from "../../shared/names.tsx";
import { ownClass } from "./own-classes.ts";
import { pupilReport } from "./views.ts";

export function ReportLink({ id }: { id: string }): VNode {
  function save(): void {
    const own = ownClass(id);
    const pupils = pupilsOf(own).map((pupil) => ({ ...pupil, name: called(pupil.name) }));
    const style = { dateOf: daysIn(deviceZone()), say: sayPlainly };
    const rows = termOf(own).flatMap((lesson) => reportRows(lesson, pupils, style));
    const text = BYTE_ORDER_MARK + csvRows([REPORT_HEAD, ...rows], decimalStyle());
    downloadText(`brink-report-${id}-${dateField(new Date())}.csv`, text, "text/csv");
  }
  return <Button look="slim" label={t("Download the report (CSV)")} onClick={onePress(save)} />;
}

export function PupilDataLink({ id, number }: { id: string; number: number }): VNode {
  const save = (): void =>
    download(`brink-pupil-${number}-${dateField(new Date())}.json`, pupilReport(ownClass(id), number));
  return <Button look="slim" label={t("Export their data")} onClick={onePress(save)} />;
}
