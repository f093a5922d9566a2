import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Topic } from "../../api/live.ts";
import { takeUpdate } from "../nav/updates.ts";
import { Form } from "../ui/form.tsx";
import { usePage } from "../ui/page.ts";
import { Alert, Failed, NotFound, Waiting } from "../ui/states.tsx";
import type { Address } from "./addresses.ts";
import { type ApiError, get } from "./api.ts";
import { follow } from "./feed.ts";

export interface Load<Data> {
  readonly data: Data | undefined;
  readonly error: ApiError | undefined;
  reload(): void;
}

/** The answer of a route, read again whenever `topic` changes. A null path asks nothing. */
export function useLoad<Data>(path: Address<Data> | null, topic?: Topic): Load<Data> {
  const [state, setState] = useState<{ path: string | null; data?: Data | undefined; error?: ApiError }>({ path });
  const asked = useRef(0);
  const answered = useRef(0);

  async function reload(): Promise<void> {
    if (path === null) return;
    const turn = ++asked.current;
    const outcome = await get(path).then(
      (data) => ({ data }),
      (error: ApiError) => ({ error }),
    );
    if (turn < answered.current) return;
    answered.current = turn;
    setState((old) => ({ path, data: old.path === path ? old.data : undefined, ...outcome }));
  }

  useEffect(() => {
    reload();
    return topic && path ? follow(topic, reload) : undefined;
  }, [path, topic]);

  return state.path === path
    ? { data: state.data, error: state.error, reload }
    : { data: undefined, error: undefined, reload };
}

export function Retry({ error, retry }: { error: ApiError; retry(): void }): VNode {
  return (
    <div class="row">
      <Alert message={error.message} />
      <button type="button" class="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

/** A part of a page, with its wait and its failure. */
export function Loaded<Data>({ load, children }: { load: Load<Data>; children(data: Data): ComponentChildren }): VNode {
  return (
    <>
      {load.error && <Retry error={load.error} retry={load.reload} />}
      {load.data === undefined ? !load.error && <Waiting /> : children(load.data)}
    </>
  );
}

export function UpdateNeeded(): VNode {
  usePage("Update needed");
  return (
    <div class="page narrow">
      <h1>Brink has been updated</h1>
      <p role="status">This table needs the new version. Nothing is lost.</p>
      <Form submit="Update and go on" onSubmit={takeUpdate} />
    </div>
  );
}

/** In place of a whole page whose data has not come. */
export function Unloaded({ load, what }: { load: Omit<Load<unknown>, "data">; what: string }): VNode {
  if (load.error?.code === "update-needed") return <UpdateNeeded />;
  if (load.error?.status === 404) return <NotFound what={what} />;
  if (load.error?.status === 403)
    return <Failed title={`This ${what} is closed to you`} message={load.error.message} />;
  return load.error ? <Failed message={load.error.message} retry={load.reload} /> : <Waiting />;
}
