// Where a teacher's class is kept. Her desk, cards and report ask here, so they are the same with a server and without.
import type { VNode } from "preact";
import type { Cards, ClassDesk, NewHomework, Outcome, PupilReport, Report } from "../../../../api/term.ts";
import type { Load } from "../../../net/load.tsx";

/** A class that a page has open. */
export interface Following {
  /** It changes when what was read of the class may be out of date. Undefined until the class has been reached. */
  readonly news: string | undefined;
  open(): () => void;
}

type HomeworkWish = Omit<NewHomework, "dueAt" | "attempt"> & { readonly due: string };

/** A failure has a message that is fit to show, and the status that a server would give. Days are as date fields hold them. */
export interface Keeper {
  follow(id: string): Following;
  desk(id: string): Promise<ClassDesk>;
  cards(id: string): Promise<Cards>;
  report(id: string, leaving?: AbortSignal): Promise<Report>;
  pupilReport(id: string, pupil: number | string, leaving?: AbortSignal): Promise<PupilReport>;
  outcomes(id: string, lesson: string, leaving?: AbortSignal): Promise<readonly Outcome[]>;
  setHomework(id: string, wish: HomeworkWish): Promise<unknown>;
  moveDeadline(id: string, lesson: string, due: string): Promise<unknown>;
  deleteLesson(id: string, lesson: string): Promise<unknown>;
  /** In place of a page whose data has not come. */
  UnopenedClass(props: { load: Omit<Load<unknown>, "data"> }): VNode;
  ReportLink(props: { id: string }): VNode;
  PupilDataLink(props: { id: string; number: number }): VNode;
  /** For a keeper that has live lessons. */
  ResultsLink?(props: { id: string; lesson: string }): VNode;
  /** For one that could forget. */
  SavePrompt?(props: { id: string }): VNode;
}
