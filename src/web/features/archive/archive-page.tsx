import type { VNode } from "preact";
import { gameIdOf } from "../../../api/archive-filters.ts";
import { GAMES } from "../../../games/registry.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { useKept } from "../../nav/place.ts";
import { go, type PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { Paged } from "../../net/paged.tsx";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { Masthead } from "../../parts/masthead.tsx";
import { RollTable } from "../../parts/roll-table.tsx";
import { siteMood } from "../../parts/site-mood.ts";
import { decimalStyle } from "../../ui/decimal.ts";
import { Field } from "../../ui/field.tsx";
import { type Fields, Form } from "../../ui/form.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";

const FILTERS = ["player", "table", "game", "die", "from", "to", "label"];

/** A day on this device's calendar starts at its own midnight, not at UTC's. */
function midnight(day: string | undefined, daysLater: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return Number.isNaN(date.getTime()) ? day : date.toISOString();
}

function search(fields: Fields): void {
  const typed = Object.fromEntries(FILTERS.map((name) => [name, fields[name]?.trim()]));
  go(withQuery(to("archive"), { ...typed, table: /tables\/(\w+)/.exec(typed.table ?? "")?.[1] ?? typed.table }));
}

function Filters({ filters }: { filters: Fields }): VNode {
  const input = (name: string, more: object = {}): VNode => (
    <input name={name} defaultValue={filters[name] ?? ""} {...more} />
  );
  const games = [{ id: "", title: msg("Any") }, ...GAMES, { id: "roller", title: msg("Die roller") }];
  return (
    <Form submit={t("Search")} onSubmit={search} beside={<a href={to("archive")}>{t("Clear")}</a>}>
      <div class="row to-end">
        <Field label={t("Player")}>{input("player")}</Field>
        <Field label={t("Label")}>{input("label", { type: "search" })}</Field>
        <Field label={t("Game")}>
          <select name="game">
            {games.map(({ id, title }) => (
              <option key={id} value={id} selected={id === gameIdOf(filters.game ?? "")}>
                {say(title)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t("Die")}>{input("die", { placeholder: "d11", translate: false })}</Field>
      </div>
      <div class="row to-end">
        <Field label={t("Table")}>{input("table", { placeholder: t("Its link, or table 6562") })}</Field>
        <Field label={t("From")}>{input("from", { type: "date" })}</Field>
        <Field label={t("To")}>{input("to", { type: "date" })}</Field>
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
  const asked = { ...filters, from: midnight(filters.from, 0), to: midnight(filters.to, 1) };
  const decimal = decimalStyle() === "comma" ? "comma" : undefined;
  const title = params.id ? t("This table's rolls") : t("Roll Archives");
  const [open, setOpen] = useKept("filters", filtered);
  usePage(title, siteMood());
  return (
    <div class="page">
      <Masthead title={title} />
      {params.id ? (
        <div class="row">
          <a href={to("table", { id: params.id })}>{t("The table")}</a>
          <a href={to("replay", { id: params.id })}>{t("Replay")}</a>
          {site.value.kind !== "school" && <a href={to("archive")}>{t("All the archives")}</a>}
        </div>
      ) : (
        <>
          <ArchiveNav />
          <details class="card" open={open} onToggle={({ currentTarget }) => setOpen(() => currentTarget.open)}>
            <summary>{t("Search and filter")}</summary>
            <Filters filters={filters} />
          </details>
        </>
      )}
      <section class="card">
        <div class="row spread small">
          <p class="soft">{t("Open any roll to check it.")}</p>
          <div class="row">
            <a download href={api("/rolls.csv", { ...asked, decimal })}>
              {t("Download as CSV")}
            </a>
            <a download href={api("/rolls.json", asked)}>
              {t("Download as JSON")}
            </a>
          </div>
        </div>
        <Paged
          path={api("/rolls", asked)}
          items={(page) => page.rolls}
          empty={
            filtered
              ? t("No roll matches.")
              : t("No rolls yet. Every online roll will be listed here, except those of private tables.")
          }
        >
          {(rolls) => <RollTable rolls={rolls} />}
        </Paged>
      </section>
    </div>
  );
}
