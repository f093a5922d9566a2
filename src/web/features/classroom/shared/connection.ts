import { computed, effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Address } from "../../../net/addresses.ts";
import type { ApiError } from "../../../net/api.ts";
import { stalled } from "../../../net/outbox.ts";
import { poll } from "../../../net/poll.ts";
import { openSocket } from "../../../net/socket.ts";

export const ASK_AGAIN_MS = 3000;

/** For what has news and no socket. */
const LOOK_EVERY_MS = 15_000;

/** How long to keep sending what would come as a surprise much later. */
export const HALF_A_MINUTE = 30_000;

export const shutsOut = (error: ApiError | undefined): boolean => [401, 403, 404].includes(error?.status ?? 0);

interface Source<View> {
  read(): Promise<View>;
  /** The socket that sends each new view. */
  readonly live?: Address<never>;
  /** Views come by socket, by reading and as answers, so one may overtake another. */
  isStale(view: View, shown: View): boolean;
}

/** What one person sees of a class, kept up to date. Pages draw it, and act through its subclasses. */
export class ClassConnection<View> {
  readonly #source: Source<View>;
  readonly #state = signal<{ view?: View | undefined; error?: ApiError }>({});

  constructor(source: Source<View>) {
    this.#source = source;
  }

  get view(): View | undefined {
    return this.#state.value.view;
  }

  /** Why the last read failed. */
  get error(): ApiError | undefined {
    return this.#state.value.error;
  }

  get reconnecting(): boolean {
    return this.error !== undefined || stalled.value;
  }

  /** Follows the class until the returned function is called. */
  open(): () => void {
    const isShutOut = computed(() => shutsOut(this.error));
    const { reload } = this;
    let isFirst = true;
    const opened = (): void => {
      isFirst = true;
    };
    const message = ({ view }: { view: View }): void => {
      // A socket's first view stands, as after a restore. Whatever is really newer follows on that socket.
      this.show(view, isFirst);
      isFirst = false;
    };
    const { live } = this.#source;
    const stopListening = effect(() =>
      live && !isShutOut.value
        ? openSocket(() => live, { message, opened, closed: reload, poll: reload }).close
        : undefined,
    );
    // Even a refusal may pass: a removed pupil is let back in, or a server's wrong clock took the class for expired.
    const stopAsking = poll(ASK_AGAIN_MS, () => this.error && !document.hidden && reload());
    reload();
    return () => {
      stopListening();
      stopAsking();
    };
  }

  readonly reload = async (): Promise<void> => {
    const before = this.view;
    try {
      const view = await this.#source.read();
      // If nothing overtook it, it stands even if it looks older, as after a restore from a backup.
      this.show(view, this.view === before);
    } catch (failure) {
      const error = failure as ApiError;
      this.#state.value = { view: shutsOut(error) ? undefined : this.view, error };
    }
  };

  protected show(view: View, isLatest = false): void {
    const isStale = !isLatest && this.view !== undefined && this.#source.isStale(view, this.view);
    this.#state.value = { view: isStale ? this.view : view };
  }
}

/** Reads again now and then, and on waking, for as long as the component is shown. */
export function useFresh(reload: () => unknown, everyMs = LOOK_EVERY_MS): void {
  useEffect(() => poll(everyMs, () => document.hidden || reload()), []);
}

/** A connection that is open for as long as the component is shown. */
export function useConnection<Connection extends { open(): () => void }>(make: () => Connection): Connection {
  const [connection] = useState(make);
  // Before the page is painted, which a slow device takes a while to do.
  useLayoutEffect(() => connection.open(), []);
  return connection;
}
