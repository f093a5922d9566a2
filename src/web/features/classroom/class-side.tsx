import type { VNode } from "preact";
import type { TeacherView } from "../../../api/classes.ts";
import { LocalOnlyHint, QrCode } from "../../ui/share.tsx";

const STANDINGS_SHOWN = 6;

export function JoinCard({ view: { id, code, switches } }: { view: TeacherView }): VNode {
  if (switches.locked) return <p class="card">The class is locked, so nobody else can join.</p>;
  return (
    <section class="card join-card" aria-label="How to join">
      <QrCode text={`${location.origin}/join/${id}`} />
      <div>
        <p class="wraps">
          Scan it, or go to <b>{location.host}/join</b> and&nbsp;type
        </p>
        <p class="class-code">
          {code.slice(0, 3)} {code.slice(3)}
        </p>
        <LocalOnlyHint />
      </div>
    </section>
  );
}

export function Standings({ view: { pupils, switches } }: { view: TeacherView }): VNode {
  return (
    <section class="card standings">
      <table class="figures">
        <thead>
          <tr>
            <th>Standings</th>
            <th>Wins</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {pupils.slice(0, STANDINGS_SHOWN).map(({ id, name, wins, points }) => (
            <tr key={id}>
              <th scope="row">
                {pupils.findIndex((other) => other.wins === wins && other.points === points) + 1}.{" "}
                {switches.hideNames ? "A pupil" : <bdi>{name}</bdi>}
              </th>
              <td>{wins}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
