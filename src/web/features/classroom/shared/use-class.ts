import { useEffect, useState } from "preact/hooks";
import type { PupilView, SharedView, TeacherView, Teaching } from "../../../../api/classes.ts";
import { type Address, api, type BodyAt } from "../../../net/addresses.ts";
import { ApiError, get, post } from "../../../net/api.ts";
import { openSocket } from "../../../net/socket.ts";
import { type Send, useSending } from "./use-sending.ts";

const MAX_TRIES = 20;
const ASK_AGAIN_MS = 3000;

const isEnd = (error: ApiError | undefined): boolean => error !== undefined && [401, 403, 404].includes(error.status);

/**
 * Keeps asking for a class that may come back: a removed pupil can be let in again, and a server whose clock is
 * wrong for a moment takes a class for expired. So that a dropped connection does not end the asking, that counts too.
 */
export function useReturn(error: ApiError | undefined, reload: () => void): void {
  const mayReturn = error !== undefined && error.code !== "not-teacher" && error.status !== 401;
  useEffect(() => {
    if (!mayReturn) return undefined;
    const timer = setInterval(() => document.hidden || reload(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [mayReturn]);
}

interface LiveClass<View, Command> {
  readonly view: View | undefined;
  readonly error: ApiError | undefined;
  reload(): void;
  send(command: Command): Promise<void>;
  /** For any other request that must keep its place among the commands. */
  readonly inLine: Send;
}

/** Where one person reads, follows and acts in a class. */
interface ClassRoutes<View, Command> {
  readonly live: Address<never>;
  read(): Promise<View>;
  act(command: Command): Promise<View>;
}

/** A class as one person sees it, kept up to date. Views come by three ways, so the one with the highest `seq` stays. */
function useClass<View extends SharedView, Command extends object>({
  live,
  read,
  act,
}: ClassRoutes<View, Command>): LiveClass<View, Command> {
  const [state, setState] = useState<{ view?: View | undefined; error?: ApiError }>({});
  const inLine = useSending(MAX_TRIES, (error) => setState(({ view }) => ({ view, error })));
  const show = (view: View): void => setState((old) => ({ view: view.seq >= (old.view?.seq ?? 0) ? view : old.view }));
  const reload = (): Promise<void> =>
    read().then(show, (error: ApiError) => setState(({ view }) => ({ view: isEnd(error) ? undefined : view, error })));
  const ended = isEnd(state.error);
  useReturn(state.error, reload);

  useEffect(() => {
    if (ended) return undefined;
    reload();
    return openSocket<{ view: View }>(() => live, {
      message: ({ view }) => show(view),
      closed: reload,
      poll: reload,
    }).close;
  }, [live, ended]);

  function send(command: Command): Promise<void> {
    let tries = 0;
    const sent = inLine(() => {
      tries++;
      return act(command);
    });
    // A step whose answer was lost has moved the class on itself.
    return sent.then(show, (error: ApiError) =>
      tries > 1 && error.code === "stale-beat" && "act" in command ? reload() : Promise.reject(error),
    );
  }
  return { view: state.view, error: state.error, reload, send, inLine };
}

export type TeachersClass = LiveClass<TeacherView, Teaching>;
export type PupilsClass = LiveClass<PupilView, BodyAt<"/classes/:id/pupil">>;

export function useTeachersClass(id: string): TeachersClass {
  return useClass({
    live: api("/classes/:id/teacher/live", { id }),
    read: () => get(api("/classes/:id/teacher", { id })),
    act: (command) => post("/classes/:id/teacher", { id }, command),
  });
}

export function usePupilsClass(id: string): PupilsClass {
  return useClass({
    live: api("/classes/:id/pupil/live", { id }),
    async read() {
      const { view } = await get(api("/classes/:id/pupil", { id }));
      if (!view) throw new ApiError(401, "not-joined", "");
      return view;
    },
    act: (command) => post("/classes/:id/pupil", { id }, command),
  });
}

/** Whether the class is waiting for this pupil's choice. One who has gone bust has none that matters. */
export function isAwaited({ rules }: TeacherView, pupil: TeacherView["pupils"][number] | undefined): boolean {
  return pupil?.chosen === false && pupil.total !== null && pupil.total <= rules.target;
}
