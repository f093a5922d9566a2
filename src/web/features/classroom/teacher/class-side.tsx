import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import { spacedCode } from "../../../../classroom/codes.ts";
import { at } from "../../../../core/lists.ts";
import { allOf, named } from "../../../../core/message.ts";
import { inFull, to } from "../../../nav/addresses.ts";
import { DataTable } from "../../../ui/data-table.tsx";
import { msg, rich, say, t } from "../../../ui/language.tsx";
import { LocalOnlyHint, QrCode } from "../../../ui/share.tsx";
import { called } from "../shared/names.tsx";

const STANDINGS_SHOWN = 6;

export function JoinCard({ view: { id, code, switches } }: { view: TeacherView }): VNode {
  return (
    <section class="card join-card" aria-label={t("How to join")}>
      <QrCode text={inFull(to("pupil", { id }))} />
      <div>
        <p class="wraps">
          {rich("Scan it, or go to {address} and\u00a0type", {
            address: (
              <b translate={false} dir="ltr">
                {location.host + to("join")}
              </b>
            ),
          })}
        </p>
        <p class="class-code" translate={false} dir="ltr">
          {spacedCode(code)}
        </p>
        {switches.locked && <p>{t("Locked: only this class's pupils get in.")}</p>}
        <LocalOnlyHint />
      </div>
    </section>
  );
}

export function Standings({ view: { pupils, switches } }: { view: TeacherView }): VNode {
  const placeOf = ({ wins, points }: TeacherView["pupils"][number]): number =>
    pupils.findIndex((other) => other.wins === wins && other.points === points) + 1;
  const first = pupils.filter((pupil) => placeOf(pupil) === 1);
  if (first.length > STANDINGS_SHOWN)
    return (
      <section class="card standings joint">
        <b>{t("{count, plural, one {# pupil is} other {# pupils are}} joint first", { count: first.length })}</b>
        {!switches.hideNames && (
          <p>{rich("{names}.", { names: allOf(first.map(({ name }) => named(called(name)))) })}</p>
        )}
      </section>
    );
  return (
    <section class="card standings">
      <DataTable class="figures" heads={[t("Standings"), t("Wins"), t("Points")]}>
        {pupils.slice(0, STANDINGS_SHOWN).map(({ id, name, wins, points }, index) => (
          <tr key={id}>
            <th scope="row">
              {rich("{place}. {name}", {
                place: placeOf(at(pupils, index)),
                name: switches.hideNames ? msg("A pupil") : named(called(name)),
              })}
            </th>
            <td>{say(wins)}</td>
            <td>{say(points)}</td>
          </tr>
        ))}
      </DataTable>
    </section>
  );
}
