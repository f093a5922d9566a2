import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../ui/states.tsx";
import { Retry, useLoad } from "./load.tsx";

interface Props<Page, Item> {
  readonly path: string;
  readonly empty: string;
  items(page: Page): readonly Item[];
  children(items: readonly Item[]): ComponentChildren;
}

/** A list that is read a page at a time. Give it a `key` that changes with `path`. */
export function Paged<Page extends { next: string | null }, Item>(props: Props<Page, Item>): VNode {
  const [{ earlier, cursor }, setPlace] = useState<{ earlier: readonly Item[]; cursor?: string }>({ earlier: [] });
  const { path } = props;
  const load = useLoad<Page>(cursor ? `${path}${path.includes("?") ? "&" : "?"}cursor=${cursor}` : path);
  const fresh = load.data ? props.items(load.data) : [];
  const all = [...earlier, ...fresh];
  const next = load.data?.next;
  const more = (): void => setPlace({ earlier: all, cursor: next ?? undefined });
  // A search of a large archive can come back empty with more still to look through.
  useEffect(() => {
    if (next && fresh.length === 0) more();
  }, [next]);
  const searching = !load.error && (!load.data || (next && fresh.length === 0));

  return (
    <>
      {all.length > 0 && props.children(all)}
      {all.length === 0 && load.data && !next && <p class="soft">{props.empty}</p>}
      {load.error && <Retry error={load.error} retry={load.reload} />}
      {searching && <Waiting />}
      {(next || (searching && all.length > 0)) && (
        <div class="row">
          <button type="button" class="button" aria-disabled={!next} onClick={() => next && more()}>
            Show older
          </button>
        </div>
      )}
    </>
  );
}
