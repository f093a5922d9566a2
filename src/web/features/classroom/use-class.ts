import { useEffect, useRef, useState } from "preact/hooks";
import type { SharedView } from "../../../api/classes.ts";
import { type ApiError, get, post } from "../../net/api.ts";
import { openSocket } from "../../net/socket.ts";
import { useReturn } from "./use-return.ts";

const RETRY_MS = 1500;
const MAX_TRIES = 20;

const isEnd = (error: ApiError | undefined): boolean => error !== undefined && [401, 403, 404].includes(error.status);

export interface LiveClass<View> {
  readonly view: View | undefined;
  readonly error: ApiError | undefined;
  reload(): void;
  /** Keeps trying while the server is out of reach. A step or choice names its beat, so it cannot land twice. */
  send(command: object): Promise<void>;
}

/** A class as one person sees it, kept up to date. */
export function useClass<View extends SharedView>(
  path: string,
  viewIn: (answer: never) => View | null,
): LiveClass<View> {
  const [state, setState] = useState<{ view?: View | undefined; error?: ApiError }>({});
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const show = (view: View | null): void =>
    setState((old) => ({ view: view && view.seq >= (old.view?.seq ?? 0) ? view : old.view }));
  const reload = (): Promise<void> =>
    get<never>(path).then(
      (answer) => show(viewIn(answer)),
      (error: ApiError) => setState(({ view }) => ({ view: isEnd(error) ? undefined : view, error })),
    );
  const ended = isEnd(state.error);
  useReturn(state.error, reload);

  useEffect(() => {
    if (ended) return undefined;
    reload();
    return openSocket<{ view: View }>(() => `${path}/live`, {
      message: ({ view }) => show(view),
      closed: reload,
      poll: reload,
    }).close;
  }, [path, ended]);

  async function deliver(command: object): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return show(await post<View>(path, command));
      } catch (failure) {
        const error = failure as ApiError;
        if ((error.status !== 0 && error.status < 500) || tries === MAX_TRIES) throw error;
        setState(({ view }) => ({ view, error }));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  function send(command: object): Promise<void> {
    // In order, so that a changed mind is not overtaken by the first choice.
    const sent = sending.current.then(() => deliver(command));
    sending.current = sent.catch(() => {});
    return sent;
  }

  return { view: state.view, error: state.error, reload, send };
}
