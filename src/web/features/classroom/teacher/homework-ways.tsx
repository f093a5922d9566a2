// The ways in which homework reaches its pupils.
import type { VNode } from "preact";
import type { DeskLesson } from "../../../../api/term.ts";
import { to } from "../../../nav/addresses.ts";
import { t } from "../../../ui/language.tsx";
import { CopyLink } from "../../../ui/share.tsx";

export function GiveOut({ id, homework }: { id: string; homework: DeskLesson }): VNode {
  return <CopyLink label={t("Copy the homework link")} path={to("homework", { id, lesson: homework.id })} />;
}

export function SheetLink(_: { of: Pick<DeskLesson, "rules" | "skill" | "stage"> }): VNode | null {
  return null;
}
