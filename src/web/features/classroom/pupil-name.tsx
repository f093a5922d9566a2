import type { VNode } from "preact";
import type { Listed } from "../../../api/term.ts";
import { pictureOf } from "../../../people/nicknames.ts";

/** The picture is drawn by the style sheet, so it is no part of the text. */
export function Animal({ name }: { name: string }): VNode {
  return <span class="animal" aria-hidden="true" data-picture={pictureOf(name)} />;
}

/** What a teacher calls a pupil. */
export function knownAs({ name, label }: Listed): string {
  return label ?? name;
}

export function inOrder<Pupil extends Listed>(pupils: readonly Pupil[]): Pupil[] {
  return [...pupils].sort((a, b) => knownAs(a).localeCompare(knownAs(b)));
}

/** For the teacher's own pages: who they are, and what the class sees. */
export function PupilName({ pupil }: { pupil: Listed }): VNode {
  return (
    <span class="wraps">
      <Animal name={pupil.name} /> <bdi>{knownAs(pupil)}</bdi>{" "}
      {knownAs(pupil) !== pupil.name && <bdi class="soft small">{pupil.name}</bdi>}
    </span>
  );
}
