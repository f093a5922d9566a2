import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Topic } from "../../api/live.ts";
import { lookForUpdate } from "../nav/updates.ts";
import { Button } from "../ui/button.tsx";
import { msg, t } from "../ui/language.tsx";
import { usePage } from "../ui/page.tsx";
import { Alert, Failed, NO_SUCH_PAGE, NotFound, Waiting } from "../ui/states.tsx";
import { useAsked } from "../ui/use-asked.ts";
import { useWaking } from "../ui/use-waking.ts";
import type { Address } from "./addresses.ts";
import { type ApiError, get } from "./api.ts";
import { follow } from "./feed.ts";

const RETRY_MS = 2000;

export interface Load<Data> {
  readonly data: Data | undefined;
  readonly error: ApiError | undefined;
  reload(): void;
}

/** The answer of a route, read again whenever the tab wakes or `topic` changes. A null path asks nothing. */
export function useLoad<Data>(path: Address<Data> | null, topic?: Topic): Load<Data> {
  const { answer, error, askAgain } = useAsked(path, async () => (path === null ? undefined : get(path)));
  useEffect(() => (topic && path ? follow(topic, askAgain) : undefined), [path, topic]);
  useWaking(askAgain);
  // A phone's network often wakes after its screen.
  useEffect(() => {
    const isPassing = answer !== undefined && (error as ApiError | undefined)?.isRefusal === false;
    const timer = isPassing ? setTimeout(askAgain, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [error]);
  return { data: answer, error: error as ApiError | undefined, reload: askAgain };
}

export function Retry({ error, retry }: { error: ApiError; retry(): void }): VNode {
  return (
    <div class="row">
      <Alert message={error.message} />
      <Button label={t("Try again")} onClick={retry} />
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

/** For a table with an event that this version does not know. It stays only while the tab cannot reload by itself. */
export function UpdateNeeded(): VNode {
  useEffect(lookForUpdate, []);
  return (
    <div class="notice row spread">
      <p role="status">{t("This table needs the new version of Brink.")}</p>
      <Button look="slim" label={t("Update and go on")} onClick={() => location.reload()} />
    </div>
  );
}

function Outdated(): VNode {
  usePage(t("Update needed"));
  return (
    <div class="page narrow">
      <h1>{t("Brink has been updated")}</h1>
      <UpdateNeeded />
    </div>
  );
}

export const MISSING = {
  page: NO_SUCH_PAGE,
  player: msg("There is no such player here."),
  roll: msg("There is no such roll here."),
  table: msg("There is no such table here."),
};

/** In place of a whole page whose data has not come. */
export function Unloaded({ load, what }: { load: Omit<Load<unknown>, "data">; what: keyof typeof MISSING }): VNode {
  if (load.error?.code === "update-needed") return <Outdated />;
  if (load.error?.status === 404) return <NotFound missing={MISSING[what]} />;
  if (load.error?.status === 403)
    return <Failed title={t("This page is closed to you")} message={load.error.message} />;
  return load.error ? <Failed message={load.error.message} retry={load.reload} /> : <Waiting />;
}
