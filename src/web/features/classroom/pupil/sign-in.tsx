import "../shared/classroom.css";
import type { VNode } from "preact";
import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PupilSignIn } from "../../../../api/classes.ts";
import { Menu } from "../../../board/menu.tsx";
import { AloudSwitch } from "../../../board/preferences.tsx";
import { to } from "../../../nav/addresses.ts";
import { rewrite } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { type ApiError, get, post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";
import { Field, Form, useTask } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import { readAs } from "../../../ui/language-choice.ts";
import { usePage } from "../../../ui/page.ts";
import { Alert, Failed, Waiting } from "../../../ui/states.tsx";
import { onePress } from "../shared/front.tsx";
import { Animal, called, tellLesson } from "../shared/names.tsx";
import { Unopened } from "../shared/unopened.tsx";
import { useReturn } from "../shared/use-class.ts";

const LOOK_FOR_HOMEWORK_MS = 15_000;

/** A class, from a pupil's device. */
export interface Inside {
  readonly id: string;
  readonly door: PupilSignIn;
  /** Makes a change of pupil, and then goes in as whoever is in use. */
  enter(change?: () => Promise<unknown>): Promise<void>;
  /** Asks who is there. */
  ask(): void;
}

export function CodeInput(props: { name: string }): VNode {
  return (
    <input
      {...props}
      class="class-code"
      dir="ltr"
      required
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      spellcheck={false}
    />
  );
}

/** One tap hands the device to another of its pupils. */
export function Sharers({ inside: { id, enter }, pupils }: { inside: Inside; pupils: PupilSignIn["others"] }): VNode {
  const task = useTask();
  const handOver = (pupil: number): Promise<void> => enter(() => post("/classes/:id/door/pupil", { id }, { pupil }));
  return (
    <div class="row keypad sharers">
      {pupils.map((pupil) => (
        <button
          key={pupil.id}
          type="button"
          class="button"
          onClick={onePress(() => task.run(() => handOver(pupil.id)))}
        >
          <Animal name={pupil.name} /> <bdi class="wraps">{called(pupil.name)}</bdi>
        </button>
      ))}
      <Alert message={task.error} />
    </div>
  );
}

export function HomeworkLinks({ inside: { id, door } }: { inside: Inside }): VNode {
  return (
    <>
      {door.homework.map((homework) => (
        <a key={homework.id} class="button slim" href={to("homework", { id, lesson: homework.id })}>
          {say(tellLesson({ ...homework, at: homework.dueAt }))}
        </a>
      ))}
    </>
  );
}

export function PupilMenu({ inside }: { inside: Inside }): VNode {
  const { id, door, ask, enter } = inside;
  const { me } = door;
  const forget = (pupil: number): Promise<void> =>
    enter(() => post("/classes/:id/door/pupil", { id }, { pupil, forget: true }));
  return (
    <Menu title={t("My class")}>
      {() => (
        <>
          <AloudSwitch />
          <HomeworkLinks inside={inside} />
          {door.cards && (
            <button type="button" class="button" onClick={ask}>
              {t("Someone else's turn")}
            </button>
          )}
          {me?.hasCard && (
            <Form submit={t("Take me off this device")} tone="" onSubmit={() => forget(me.id)}>
              <p class="soft">{t("Your work is safe. Your card brings you back.")}</p>
            </Form>
          )}
        </>
      )}
    </Menu>
  );
}

function join({ id, door, enter }: Inside, name?: string): Promise<void> {
  return enter(async () => {
    const wish = { name, another: door.me !== null };
    await once([id, wish], (attempt) => post("/classes/:id/pupils", { id }, { ...wish, attempt })).catch(
      (error: ApiError) => {
        if (error.code !== "already-joined") throw error;
      },
    );
    if (!(await get(api("/classes/:id/door", { id }))).me)
      throw new Error(t("Joining needs cookies. Allow them for this site."));
  });
}

function WhoAreYou({ inside, refusal }: { inside: Inside; refusal: string | null }): VNode {
  const { id, door, enter } = inside;
  const known = [...(door.me ? [door.me] : []), ...door.others].sort((a, b) => a.id - b.id);
  const joining = (
    <Form submit={t("Join")} onSubmit={({ name }) => join(inside, name)}>
      {door.typedNames ? (
        <Field label={t("Your first name")} hint={t("Only your class will see it.")}>
          <input name="name" required autoComplete="off" dir="auto" />
        </Field>
      ) : (
        <p>{t("You get a new name. If you have joined on another device, ask your teacher for your card instead.")}</p>
      )}
    </Form>
  );
  return (
    <div class="page narrow">
      <h1>{door.cards ? t("Who are you?") : t("Join the class")}</h1>
      <Alert message={refusal} />
      <Sharers inside={inside} pupils={known} />
      {door.cards && (
        <div class="card">
          <Form
            submit={t("That's me")}
            onSubmit={({ card = "" }) => enter(() => post("/classes/:id/door/card", { id }, { card }))}
          >
            <Field label={t("The code on your card")} hint={t("Or scan your card with the camera.")}>
              <CodeInput name="card" />
            </Field>
          </Form>
        </div>
      )}
      {!door.cards && <div class="card">{joining}</div>}
      {door.cards && !door.locked && (
        <details class="card">
          <summary>{t("I am new, and have no card")}</summary>
          {joining}
        </details>
      )}
    </div>
  );
}

interface Props {
  readonly id: string;
  /** A stranger becomes a new pupil unasked, unless the class has cards or typed names. */
  readonly eager?: boolean;
  children(inside: Inside): VNode;
}

/** Finds out which pupil is there: by a card in the link, the device's last, or by asking. */
export function AtDoor({ id, eager = false, children }: Props): VNode {
  const [{ door, error, entries = 0 }, setState] = useState<{ door?: PupilSignIn; error?: ApiError; entries?: number }>(
    {},
  );
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const card = useRef(location.hash.slice(1)).current;
  const hasBeenIn = useRef(false);
  hasBeenIn.current ||= Boolean(door?.me);
  usePage(t("My class"));

  const read = (): Promise<PupilSignIn> => get(api("/classes/:id/door", { id }));
  const fail = (failure: ApiError): void => setState({ error: failure });
  const show = (seen: PupilSignIn): void => setState((old) => ({ door: seen, entries: (old.entries ?? 0) + 1 }));
  const look = (): Promise<void> => read().then(show, fail);
  async function enter(change?: () => Promise<unknown>): Promise<void> {
    await change?.();
    await look();
    setAsking(false);
  }
  useReturn(error, look);

  const pupil = asking ? undefined : door?.me?.id;
  useEffect(() => {
    if (pupil === undefined) return undefined;
    sessionStorage.setItem(`brink:pupil:${id}`, String(pupil));
    const stopReading = readAs(`${id} ${pupil}`);
    const take = ({ me, homework }: PupilSignIn): void =>
      setState((old) => (old.door && me?.id === pupil ? { ...old, door: { ...old.door, homework } } : old));
    const timer = setInterval(() => document.hidden || read().then(take, () => {}), LOOK_FOR_HOMEWORK_MS);
    return () => {
      clearInterval(timer);
      stopReading();
    };
  }, [pupil]);

  /** On a shared device a tab stays its own pupil's, and a new tab asks. */
  async function comeBack(): Promise<void> {
    const seen = await read();
    const isOwn = (each: { id: number } | null): boolean =>
      String(each?.id) === sessionStorage.getItem(`brink:pupil:${id}`);
    const own = seen.others.find(isOwn);
    if (own) return enter(() => post("/classes/:id/door/pupil", { id }, { pupil: own.id }));
    setAsking(seen.others.length > 0 && !isOwn(seen.me));
    show(seen);
  }

  function arrive(): Promise<void> {
    if (!card) return comeBack().catch(fail);
    // The next child must not find it in the address or the history.
    rewrite(location.pathname + location.search);
    return task.run(() =>
      enter(() => post("/classes/:id/door/card", { id }, { card })).catch(async (failure) => {
        setAsking(true);
        await look();
        throw failure;
      }),
    );
  }
  useEffect(() => void arrive(), []);

  const inside = door && { id, door, enter, ask: () => setAsking(true) };
  const joinsAtOnce = eager && !card && !hasBeenIn.current && door?.cards === false && !door.typedNames;
  useEffect(() => {
    if (inside && joinsAtOnce) task.run(() => join(inside));
  }, [joinsAtOnce]);

  if (!inside) return <Unopened load={{ error, reload: arrive }} />;
  if (joinsAtOnce && task.error)
    return <Failed title={t("You could not join")} message={task.error} retry={() => task.run(() => join(inside))} />;
  if (joinsAtOnce) return <Waiting>{t("Joining…")}</Waiting>;
  if (asking || !door.me)
    return <WhoAreYou inside={inside} refusal={hasBeenIn.current && !asking ? null : task.error} />;
  return <Fragment key={entries}>{children(inside)}</Fragment>;
}

/** In place of a pupil's page that cannot be shown. One who is no longer known is asked who they are. */
export function ShutOut({
  inside,
  load,
}: {
  inside: Inside;
  load: { error: ApiError | undefined; reload(): void };
}): VNode {
  const unknown = load.error?.status === 401;
  useEffect(() => void (unknown && inside.enter()), [unknown]);
  if (unknown) return <Waiting />;
  return (
    <Unopened load={load}>
      {inside.door.cards && (
        <button type="button" class="button" onClick={inside.ask}>
          {t("Someone else's turn")}
        </button>
      )}
    </Unopened>
  );
}
