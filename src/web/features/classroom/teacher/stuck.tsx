// For the desk alone. It has its own socket, since the teacher's other one also feeds the projector.
import type { VNode } from "preact";
import type { Stuck } from "../../../../api/classes.ts";
import type { ClassDesk } from "../../../../api/term.ts";
import { api } from "../../../net/addresses.ts";
import { get } from "../../../net/api.ts";
import { t } from "../../../ui/language.tsx";
import { ClassConnection, useConnection } from "../shared/connection.ts";
import { inOrder, PupilName } from "../shared/names.tsx";
import { Evidence } from "./evidence.tsx";

function follow(id: string): ClassConnection<Stuck> {
  return new ClassConnection<Stuck>({
    read: () => get(api("/classes/:id/stuck", { id })),
    live: api("/classes/:id/stuck/live", { id }),
    isStale: (view, shown) => view.seq < shown.seq,
  });
}

export function StuckNow({ desk }: { desk: ClassDesk }): VNode | null {
  const { view, error } = useConnection(() => follow(desk.id));
  if (!view || error) return null;
  const sums = new Map(view.stuck.map((sum) => [sum.pupil, sum]));
  return (
    <section class="stack stuck" aria-label={t("Stuck on a sum now")}>
      <h3>{t("Stuck on a sum now")}</h3>
      {sums.size === 0 && <p class="soft">{t("Nobody is stuck.")}</p>}
      {inOrder(desk.roster).map((pupil) => {
        const sum = sums.get(pupil.id);
        return (
          sum && (
            <div key={pupil.id} class="row">
              <b>
                <PupilName pupil={pupil} />
              </b>
              <Evidence sums={[sum]} choices={[]} />
            </div>
          )
        );
      })}
    </section>
  );
}
