import { useEffect, useMemo, useRef } from "preact/hooks";
import { coalesced } from "../../../../core/coalesce.ts";
import type { Address } from "../../../net/addresses.ts";
import { type ApiError, get } from "../../../net/api.ts";
import type { Load } from "../../../net/load.tsx";
import { useAsked } from "../../../ui/use-asked.ts";
import { shutsOut, useConnection, useFresh } from "../shared/connection.ts";
import { TeacherConnection } from "./connection.ts";

/** A report marks the whole term each time that it is read. */
const REPORT_EVERY_MS = 60_000;
/** It gives way to lessons and games. */
const REPORT_PATIENCE_MS = 180_000;

/**
 * What a teacher's page shows of a class. It is read again as soon as a pupil comes or goes for good or a lesson
 * starts, and now and then for the rest. It leaves the screen with the class, or with the teacher's key.
 */
export function useClassData<Data>(
  id: string,
  read: () => Promise<Data>,
  everyMs?: number,
): Load<Data> & { live: TeacherConnection } {
  const live = useConnection(() => new TeacherConnection(id));
  const { view } = live;
  // A class that is joining brings news far faster than a report is made.
  const readOnce = useMemo(() => coalesced(read), [id]);
  const { answer, error, askAgain } = useAsked(id, readOnce);
  const idsOf = (pupils: readonly { id: number }[]): number[] => pupils.map((pupil) => pupil.id).sort();
  const news = view && JSON.stringify([idsOf([...view.pupils, ...view.absent]), idsOf(view.removed), view.startedAt]);
  const heard = useRef(news);
  useEffect(() => {
    if (heard.current) askAgain();
    heard.current ??= news;
  }, [news]);
  useFresh(askAgain, everyMs);
  const failure = error as ApiError | undefined;
  return { live, data: shutsOut(failure) ? undefined : answer, error: failure, reload: askAgain };
}

export function useReport<Data>(id: string, address: Address<Data>): Load<Data> {
  // The server stops making a report when its caller hangs up.
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const waiting = { patienceMs: REPORT_PATIENCE_MS, signal: leaving.signal };
  return useClassData(id, () => get(address, waiting), REPORT_EVERY_MS);
}
