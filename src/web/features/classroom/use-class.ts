import { useEffect, useRef, useState } from "preact/hooks";
import type { PupilView, SharedView, TeacherView, Teaching } from "../../../api/classes.ts";
import { type Address, api, type BodyAt } from "../../net/addresses.ts";
import { type ApiError, get, post } from "../../net/api.ts";
import { openSocket } from "../../net/socket.ts";

const RETRY_MS = 1500;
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
  /** Keeps trying while the server is out of reach. A step or choice names its beat, so it cannot land twice. */
  send(command: Command): Promise<void>;
}

/** Where one person reads, follows and acts in a class. */
interface ClassRoutes<View, Command> {
  readonly live: Address<never>;
  read(): Promise<View | null>;
  act(command: Command): Promise<View>;
}

/** A class as one person sees it, kept up to date. Views come by three ways, so the one with the highest `seq` stays. */
function useClass<View extends SharedView, Command>({
  live,
  read,
  act,
}: ClassRoutes<View, Command>): LiveClass<View, Command> {
  const [state, setState] = useState<{ view?: View | undefined; error?: ApiError }>({});
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const show = (view: View | null): void =>
    setState((old) => ({ view: view && view.seq >= (old.view?.seq ?? 0) ? view : old.view }));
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

  async function deliver(command: Command): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return show(await act(command));
      } catch (failure) {
        const error = failure as ApiError;
        if ((error.status !== 0 && error.status < 500) || tries === MAX_TRIES) throw error;
        setState(({ view }) => ({ view, error }));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  function send(command: Command): Promise<void> {
    // In order, so that a changed mind is not overtaken by the first choice.
    const sent = sending.current.then(() => deliver(command));
    sending.current = sent.catch(() => {});
    return sent;
  }

  return { view: state.view, error: state.error, reload, send };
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
    read: async () => (await get(api("/classes/:id/pupil", { id }))).view,
    act: (command) => post("/classes/:id/pupil", { id }, command),
  });
}
