import type { TeacherView, Teaching } from "../../../../api/classes.ts";
import { isBust } from "../../../../games/target-100/hand.ts";
import { api } from "../../../net/addresses.ts";
import { type ApiError, get, post } from "../../../net/api.ts";
import { deliver } from "../../../net/outbox.ts";
import { ClassConnection, HALF_A_MINUTE } from "../shared/connection.ts";

/** Whether a refusal only says that the thing has been done: by a try whose answer was lost, or by another tab. */
function isDoneAlready({ act }: Teaching, { code }: ApiError, tries: number): boolean {
  if (act === "remove") return code === "no-such-pupil";
  if (act === "readmit") return code === "not-removed";
  return code === "stale-beat" && tries > 1;
}

export type Send = (command: Teaching) => Promise<void>;

export class TeacherConnection extends ClassConnection<TeacherView> {
  readonly #id: string;

  constructor(id: string) {
    super({
      read: () => get(api("/classes/:id/teacher", { id })),
      live: api("/classes/:id/teacher/live", { id }),
      isStale: (view, shown) => view.seq < shown.seq,
    });
    this.#id = id;
  }

  /** It changes as a pupil comes or goes for good, as a lesson starts, and as pair play starts or ends. */
  get news(): string | undefined {
    const { view } = this;
    const idsOf = (pupils: readonly { id: number }[]): number[] => pupils.map((pupil) => pupil.id).sort();
    return (
      view &&
      JSON.stringify([idsOf([...view.pupils, ...view.absent]), idsOf(view.removed), view.startedAt, !view.pairs])
    );
  }

  readonly send: Send = (command) => deliver((tries) => this.#post(command, tries), HALF_A_MINUTE);

  #post(command: Teaching, tries: number): Promise<void> {
    return post("/classes/:id/teacher", { id: this.#id }, command).then(
      (view) => this.show(view),
      (error: ApiError) => (isDoneAlready(command, error, tries) ? this.reload() : Promise.reject(error)),
    );
  }
}

/** The standings also list those who have played and gone. */
export function pupilsHere({ pupils }: TeacherView): TeacherView["pupils"] {
  return pupils.filter(({ away }) => !away);
}

/** Whether the class is waiting for this pupil's choice. One who has gone bust has none that matters. */
export function isAwaited({ rules }: TeacherView, pupil: TeacherView["pupils"][number]): boolean {
  return !pupil.chosen && pupil.total !== null && !isBust(rules, pupil.total);
}
