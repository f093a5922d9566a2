import "./winners.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { TeacherView } from "../../../../api/classes.ts";
import { pictureOf } from "../../../../people/nicknames.ts";
import { Confetti } from "../../../board/victory.tsx";
import { playTune } from "../../../ui/sound.ts";

/** Three rows of ten. The headline counts them all. */
const MOST_PICTURES = 30;
const UNNAMED = "⭐";

/** An animal tells who won as well as a name does, so a winner who is not to be named gets a star. */
function picturesOf({ pupils, removed, closest, switches }: TeacherView): string[] {
  const hasWon = ({ total }: { total: number | null }): boolean => closest !== null && total === closest;
  return [
    ...pupils.filter(hasWon).map(({ name }) => (switches.hideNames ? UNNAMED : pictureOf(name))),
    ...removed.filter(hasWon).map(() => UNNAMED),
  ].slice(0, MOST_PICTURES);
}

/** A finished round's headline, among its winners' animals if it has any. `view` must be one whose die has settled. */
export function Winners({ view, children }: { view: TeacherView; children: ComponentChildren }): VNode {
  const pictures = picturesOf(view);
  const { length } = pictures;
  useEffect(() => void (length > 0 && playTune("champion")), []);
  if (length === 0) return <>{children}</>;
  return (
    <div class="winners" data-size={length === 1 ? "one" : length <= 4 ? "few" : length <= 10 ? "many" : "crowd"}>
      <p aria-hidden="true">
        {pictures.map((picture, index) => (
          <span key={index} data-picture={picture} style={{ animationDelay: `${(index % 10) * 70}ms` }} />
        ))}
      </p>
      {children}
      <Confetti />
    </div>
  );
}
