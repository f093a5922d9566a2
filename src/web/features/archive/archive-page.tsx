import type { VNode } from "preact";
import type { RollList } from "../../../api/archive.ts";
import { gameIdOf } from "../../../api/archive-filters.ts";
import { GAMES } from "../../../games/registry.ts";
import { withQuery } from "../../nav/addresses.ts";
import { useKept } from "../../nav/place.ts";
import { go, type PageProps } from "../../nav/router.ts";
import { Paged } from "../../net/paged.tsx";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { RollTable } from "../../parts/roll-table.tsx";
import { decimalStyle } from "../../ui/decimal.ts";
import { Field, type Fields, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";

const FILTERS = ["player", "table", "game", "die", "from", "to", "label"];

/** A day on this device's calendar starts at its own midnight, not at UTC's. */
function midnight(day: string | undefined, daysLater: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return Number.isNaN(date.getTime()) ? day : date.toISOString();
}

function search(fields: Fields): void {
  const typed = Object.fromEntries(FILTERS.map((name) => [name, fields[name]?.trim()]));
  go(withQuery("/archives", { ...typed, table: /tables\/(\w+)/.exec(typed.table ?? "")?.[1] ?? typed.table }));
}

function Filters({ filters }: { filters: Fields }): VNode {
  const input = (name: string, more: object = {}): VNode => (
    <input name={name} defaultValue={filters[name] ?? ""} {...more} />
  );
  return (
    <Form submit="Search" onSubmit={search} beside={<a href="/archives">Clear</a>}>
      <div class="row to-end">
        <Field label="Player">{input("player")}</Field>
        <Field label="Label">{input("label", { type: "search" })}</Field>
        <Field label="Game">
          <select name="game">
            {[{ id: "", name: "Any" }, ...GAMES, { id: "roller", name: "Die roller" }].map(({ id, name }) => (
              <option key={id} value={id} selected={id === gameIdOf(filters.game ?? "")}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Die">{input("die", { placeholder: "d11" })}</Field>
      </div>
      <div class="row to-end">
        <Field label="Table">{input("table", { placeholder: "Its link, or table 6562" })}</Field>
        <Field label="From">{input("from", { type: "date" })}</Field>
        <Field label="To">{input("to", { type: "date" })}</Field>
      </div>
    </Form>
  );
}

export function ArchivePage({ params, query }: PageProps): VNode {
  const filters: Fields = {
    ...Object.fromEntries(FILTERS.map((name) => [name, query.get(name) || undefined])),
    ...(params.id && { table: params.id }),
  };
  const filtered = FILTERS.some((name) => filters[name]);
  const path = (route: string, more: Fields = {}): string =>
    withQuery(route, { ...filters, ...more, from: midnight(filters.from, 0), to: midnight(filters.to, 1) });
  const title = params.id ? "This table's rolls" : "Roll Archives";
  const [open, setOpen] = useKept("filters", filtered);
  usePage(title);
  return (
    <div class="page">
      <h1>{title}</h1>
      {params.id ? (
        <div class="row">
          <a href={`/tables/${params.id}`}>The table</a>
          <a href={`/tables/${params.id}/replay`}>Replay</a>
          <a href="/archives">All the archives</a>
        </div>
      ) : (
        <>
          <ArchiveNav />
          <details class="card" open={open} onToggle={({ currentTarget }) => setOpen(() => currentTarget.open)}>
            <summary>Search and filter</summary>
            <Filters filters={filters} />
          </details>
        </>
      )}
      <section class="card">
        <div class="row spread small">
          <p class="soft">Open any roll to check it.</p>
          <div class="row">
            <a download href={path("/api/rolls.csv", decimalStyle() === "comma" ? { decimal: "comma" } : {})}>
              Download as CSV
            </a>
            <a download href={path("/api/rolls.json")}>
              Download as JSON
            </a>
          </div>
        </div>
        <Paged
          path={path("/rolls")}
          items={(page: RollList) => page.rolls}
          empty={filtered ? "No roll matches." : "No rolls yet. Every online roll will be listed here."}
        >
          {(rolls) => <RollTable rolls={rolls} />}
        </Paged>
      </section>
    </div>
  );
}
