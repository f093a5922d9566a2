import { useEffect, useMemo, useRef } from "preact/hooks";
import { coalesced } from "../../../../core/coalesce.ts";
import type { ApiError } from "../../../net/api.ts";
import type { Load } from "../../../net/load.tsx";
import { useAsked } from "../../../ui/use-asked.ts";
import { shutsOut, useConnection, useFresh } from "../shared/connection.ts";
import { keeper } from "./keeper.ts";
import type { Following } from "./keeper-type.ts";

/** A report marks the whole term each time that it is read. */
const REPORT_EVERY_MS = 60_000;

type Read<Data> = (leaving: AbortSignal) => Promise<Data>;

/**
 * What a teacher's page shows of a class. It is read again as soon as there is news, and now and then for the rest.
 * It leaves the screen with the class, or with the teacher's key.
 */
export function useFollowed<Data>({ news }: Pick<Following, "news">, read: Read<Data>, everyMs?: number): Load<Data> {
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  // A class that is joining brings news far faster than a report is made.
  const readOnce = useMemo(() => coalesced(() => read(leaving.signal)), []);
  const { answer, error, askAgain } = useAsked(leaving, readOnce);
  const heard = useRef(news);
  useEffect(() => {
    if (heard.current && heard.current !== news) askAgain();
    heard.current = news ?? heard.current;
  }, [news]);
  useFresh(askAgain, everyMs);
  const failure = error as ApiError | undefined;
  return { data: shutsOut(failure) ? undefined : answer, error: failure, reload: askAgain };
}

export function useClassData<Data>(id: string, read: Read<Data>, everyMs?: number): Load<Data> {
  const following = useConnection(() => keeper.follow(id));
  return useFollowed(following, read, everyMs);
}

/** For what marks the term. */
export function useReport<Data>(id: string, read: Read<Data>): Load<Data> {
  return useClassData(id, read, REPORT_EVERY_MS);
}

/** The same, within a page that follows the class already. */
export function useMarks<Data>(news: string, read: Read<Data>): Load<Data> {
  return useFollowed({ news }, read, REPORT_EVERY_MS);
}
