import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TeacherView } from "../../../../api/classes.ts";
import { named, type Words } from "../../../../core/message.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { useTask } from "../../../ui/form.tsx";
import { msg, say, t } from "../../../ui/language.tsx";
import { onePress } from "../../../ui/one-press.ts";
import { Alert } from "../../../ui/states.tsx";
import { called, DeviceFlag } from "../shared/names.tsx";
import type { Send } from "./connection.ts";

const LISTS = {
  "leave-out": {
    title: msg("Someone is not here"),
    hint: msg("They are left out from the next round, until they say that they are here."),
    empty: msg("Nobody is in the class."),
    button: msg("Not here"),
    buttonFor: (name: Words): Words => msg("{name} is not here", { name }),
    done: msg("Left out"),
    announced: msg("Left out"),
  },
  remove: {
    title: msg("Remove a pupil"),
    hint: msg("Their finished rounds still count, and you can let them back in."),
    empty: msg("Nobody is in the class."),
    button: msg("Remove"),
    buttonFor: (name: Words): Words => msg("Remove {name}", { name }),
    done: msg("Removed"),
    announced: msg("Removed."),
  },
  readmit: {
    title: msg("Removed pupils"),
    hint: msg("They come back with their name and wins, even if the class is locked."),
    empty: msg("Nobody has been removed."),
    button: msg("Let back in"),
    buttonFor: (name: Words): Words => msg("Let back in {name}", { name }),
    done: msg("Back in"),
    announced: msg("Back in."),
  },
} as const;

type Act = keyof typeof LISTS;

interface Props {
  readonly view: TeacherView;
  readonly send: Send;
}

interface RowProps extends Pick<Props, "send"> {
  readonly act: Act;
  readonly id: number;
  /** Absent for one whose name must leave the screen. */
  readonly pupil: TeacherView["pupils"][number] | undefined;
  readonly done: boolean;
}

function Row({ act, id, pupil, done, send }: RowProps): VNode {
  const name = pupil ? called(pupil.name) : null;
  const words = LISTS[act];
  const task = useTask();
  const row = useRef<HTMLLIElement>(null);

  async function press(): Promise<void> {
    // A long name takes two lines, and the rows below must not move up when it goes.
    row.current?.style.setProperty("min-height", `${row.current.getBoundingClientRect().height}px`);
    await send({ act, pupil: id });
    announce(say(words.announced));
  }

  return (
    <li ref={row} class="register-row">
      <span class="wraps">
        {name === null ? <span class="soft">{t("A pupil")}</span> : <bdi>{name}</bdi>}
        <DeviceFlag pupil={pupil} />
      </span>
      <Button
        look="slim"
        label={say(done ? words.done : words.button)}
        aria-label={done || name === null ? undefined : say(words.buttonFor(named(name)))}
        aria-disabled={done}
        onClick={onePress(() => done || task.run(press))}
      />
      <Alert message={task.error} />
    </li>
  );
}

/** A row that is dealt with keeps its place, so that no other pupil's button comes under the finger or the focus. */
function List({ act, view, send }: Props & { act: Act }): VNode {
  const members = [...view.pupils, ...view.absent];
  const [due, others] = {
    "leave-out": [members.filter(({ away }) => !away), members.filter(({ away }) => away)] as const,
    remove: [members, view.removed] as const,
    readmit: [view.removed, members] as const,
  }[act];
  const listed = useRef(new Set<number>()).current;
  for (const { id } of [...due].sort((a, b) => called(a.name).localeCompare(called(b.name)))) listed.add(id);
  const pupils = new Map([...due, ...others].map((pupil) => [pupil.id, pupil]));
  return (
    <>
      <p class="soft">{say(listed.size > 0 ? LISTS[act].hint : LISTS[act].empty)}</p>
      <ul class="list">
        {[...listed].map((id) => {
          const done = others.some((pupil) => pupil.id === id);
          const pupil = done && act === "remove" ? undefined : pupils.get(id);
          return <Row key={id} act={act} id={id} pupil={pupil} done={done} send={send} />;
        })}
      </ul>
    </>
  );
}

/** The menu is on the projector, so removed pupils' names show only when the teacher asks for them. */
export function Register({ view, send }: Props): VNode {
  const [open, setOpen] = useState<Act | null>(null);
  return (
    <>
      {(["leave-out", "remove", "readmit"] as const).map((act) => (
        <details
          key={act}
          open={open === act}
          onToggle={({ currentTarget }) => setOpen((old) => (currentTarget.open ? act : old === act ? null : old))}
        >
          <summary>{say(LISTS[act].title)}</summary>
          {open === act && <List act={act} view={view} send={send} />}
        </details>
      ))}
    </>
  );
}
