// Where a teacher's class is kept. Her desk, cards and report ask here, so they are the same with a server and without.
import type { Cards, ClassDesk, NewHomework, Outcome, PupilReport, Report } from "../../../../api/term.ts";

/** A class that a page has open. */
export interface Following {
  /** It changes when what was read of the class may be out of date. Undefined until the class has been reached. */
  readonly news: string | undefined;
  open(): () => void;
}

export type HomeworkWish = Omit<NewHomework, "dueAt" | "attempt"> & { readonly due: string };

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
}
