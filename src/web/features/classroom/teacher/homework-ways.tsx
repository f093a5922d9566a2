// The ways in which homework reaches its pupils.
import type { VNode } from "preact";
import type { DeskLesson } from "../../../../api/term.ts";
import { spacedCode } from "../../../../classroom/codes.ts";
import { to, withQuery } from "../../../nav/addresses.ts";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { t } from "../../../ui/language.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { type SheetWish, sheetPath } from "../shared/sheet-path.ts";

/** With no server, homework's id is its code. */
export function GiveOut({ id, homework }: { id: string; homework: DeskLesson }): VNode {
  const work = { work: homework.id };
  const path = HAS_SERVER ? to("homework", { id, lesson: homework.id }) : withQuery(to("join"), work);
  return (
    <>
      {!HAS_SERVER && (
        <>
          <b class="tag wrapping" translate={false} dir="ltr">
            {spacedCode(homework.id)}
          </b>
          {/* A tab of its own, or Back would put the desk on the projector. */}
          <a href={withQuery(to("classroom", { id }), work)} target="_blank" rel="noopener">
            {t("Show the code")}
          </a>
        </>
      )}
      <CopyLink label={t("Copy the homework link")} path={path} />
    </>
  );
}

export function SheetLink({ of }: { of: SheetWish }): VNode {
  return <a href={sheetPath(of)}>{t("Print as a sheet")}</a>;
}
