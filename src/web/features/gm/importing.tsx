import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Import, Invitation } from "../../../api/community.ts";
import { message, named, sentences, type Words } from "../../../core/message.ts";
import type { Member } from "../../../people/members.ts";
import type { Entry } from "../../../people/sheet-entries.ts";
import { MAX_MEMBERS } from "../../../people/sheet-limits.ts";
import { type ApiError, post } from "../../net/api.ts";
import { Retry } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { SheetForm } from "../../parts/sheet-form.tsx";
import type { Judge, Outcome } from "../../parts/sheet-outcomes.ts";
import { useSheet } from "../../parts/use-sheet.ts";
import { Check } from "../../ui/form.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { site } from "../../ui/site.ts";
import { Waiting } from "../../ui/states.tsx";
import { useAsked } from "../../ui/use-asked.ts";
import { useFormDraft } from "../../ui/use-form-draft.ts";

type Row = Import["members"][number];

/** The server is asked about a sheet once the typing and ticking pause. */
const PAUSE_MS = 400;

const TELLERS: Readonly<Record<Row["status"], (row: Row) => Words>> = {
  new: ({ level }) => msg("New, at level {level}", { level }),
  changed: ({ level, change }) => msg("From level {from} to {level}", { from: level - change, level }),
  unchanged: () => msg("No change"),
  own: () => msg("You: a GM cannot change their own level"),
  repeated: () => msg("Left out: another row is the same member"),
  held: ({ level }) => msg("Someone here has this name, at level {level}.", { level }),
  deleted: () => msg("This member's account was deleted."),
};

function outcomeOf(row: Row): Outcome {
  const renamed = row.listedAs && msg("Now called {player}.", { player: named(row.name) });
  const effect = row.status === "new" ? "added" : row.status === "changed" ? "changed" : "passed";
  return { effect, why: sentences(renamed, TELLERS[row.status](row)), namesake: row.namesake };
}

/** A held or deleted row as it would be imported. */
function onceConfirmed(row: Row): Row {
  const level = row.ifConfirmed ?? row.level;
  const change = level - row.level;
  return { ...row, status: row.status === "deleted" ? "new" : change === 0 ? "unchanged" : "changed", level, change };
}

/** Only names and levels leave the page, whatever else a forum's export holds. */
const membersOf = (entries: readonly Entry[]): Member[] =>
  entries.map(({ number, name, level }) => ({ row: number, name, level }));

const byName = (rows: readonly Row[], sent: readonly Member[]): Map<string | undefined, Row> =>
  new Map(rows.map((row, index) => [sent[index]?.name, row]));

const toggled = (list: readonly string[], items: readonly string[], on: boolean): string[] => [
  ...list.filter((item) => !items.includes(item)),
  ...(on ? items : []),
];

function useDebounced(value: string): string {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function Importing({ onImported }: { onImported(invited: readonly Invitation[]): void }): VNode {
  const key = `members:${useMe()?.id}`;
  const draft = useSheet(key, "members");
  /** The ids of held and deleted rows that were confirmed, and the names of those untied from a renamed member. */
  const ticks = useFormDraft(`${key}:ticks`, { confirmed: [] as string[], untied: [] as string[] });
  const { confirmed, untied } = ticks.values;
  const [imports, setImports] = useState(0);
  const sheet = membersOf(draft.entries.filter(({ ticked, fault }) => ticked && !fault));
  const apart = untied.filter((name) => sheet.some((member) => member.name === name));
  const tooMany = sheet.length > MAX_MEMBERS && say(message("sheet.too-long", { max: MAX_MEMBERS }));
  const question = sheet.length > 0 && !tooMany ? JSON.stringify([sheet, apart, imports]) : "";
  const look = async (): Promise<Map<string | undefined, Row>> =>
    byName((await post("/gm/members", {}, { sheet, apart, dryRun: true })).members, sheet);
  const { answer, latest, error, askAgain } = useAsked(
    useDebounced(question) === question && question ? question : null,
    look,
  );
  const isConfirmed = ({ id = "", ifConfirmed }: Row): boolean => ifConfirmed !== undefined && confirmed.includes(id);
  const rows = sheet.flatMap(({ name }) => latest?.get(name) ?? []);
  const held = rows.filter(({ status }) => status === "held");
  const confirm = (some: readonly Row[], on: boolean): void =>
    ticks.change({
      confirmed: toggled(
        confirmed,
        some.flatMap(({ id }) => id ?? []),
        on,
      ),
    });

  const judge: Judge = ({ name }) => {
    const row = latest?.get(name);
    if (!row) return undefined;
    const controls = (
      <>
        {row.ifConfirmed !== undefined && (
          <Check
            label={row.status === "held" ? t("It is the same person") : t("Make a new account")}
            checked={isConfirmed(row)}
            onChange={(on) => confirm([row], on)}
          />
        )}
        {(row.listedAs || apart.includes(name)) && (
          <Check
            label={t("This row is someone else now")}
            checked={apart.includes(name)}
            onChange={(on) => ticks.change({ untied: toggled(apart, [name], on) })}
          />
        )}
      </>
    );
    return { ...outcomeOf(isConfirmed(row) ? onceConfirmed(row) : row), controls };
  };

  async function apply(entries: readonly Entry[]): Promise<Judge> {
    if (tooMany) throw new Error(tooMany);
    // A press may come before the answer to the last tick. It goes ahead if that answer is what was on show.
    const preview = answer ?? (await look());
    const tells = (all: typeof latest): string => JSON.stringify(entries.map(({ name }) => all?.get(name)));
    if (tells(preview) !== tells(latest)) throw new Error(t("The preview is not ready. Nothing was imported."));
    const sent = membersOf(entries);
    const wish = { sheet: sent, confirm: rows.filter(isConfirmed).flatMap(({ id }) => id ?? []), apart };
    const done = byName(sent.length > 0 ? (await post("/gm/members", {}, wish)).members : [], sent);
    // Those who were to be new and are no longer: the first try's answer was lost, with their links in it.
    const lost = [...done].flatMap(([name, { id, status }]) =>
      id && status === "unchanged" && /new|deleted/.test(preview.get(name)?.status ?? "") ? id : [],
    );
    const again = lost.length > 0 ? (await post("/gm/members/invitations", {}, { members: lost })).members : [];
    ticks.clear();
    setImports(imports + 1);
    onImported(
      [...done.values()].flatMap(({ id, name, link }) =>
        id && link ? { id, name, link } : again.filter((one) => one.id === id),
      ),
    );
    return ({ name }) => {
      const row = done.get(name);
      return row && outcomeOf(again.some(({ id }) => id === row.id) ? { ...row, status: "new" } : row);
    };
  }

  return (
    <section class="card">
      <h2>{t("Import a sheet")}</h2>
      <SheetForm
        draft={draft}
        label={t("Or paste its cells")}
        hint={
          site.value.kind === "school"
            ? t("It needs a column of names.")
            : t("It needs a column of names, which anyone can see, and may have one of levels.")
        }
        judge={judge}
        submit={(count) =>
          count === 0 ? t("Import") : t("Import {count, plural, one {# member} other {# members}}", { count })
        }
        onSubmit={apply}
      >
        {sheet.length > 0 && !Object.values(draft.uses).includes("level") && (
          <p class="notice">{t("No column is used for levels, so new members start at 0.")}</p>
        )}
        {held.length > 1 && (
          <Check
            label={t("Everyone here who has one of these names is the person in the sheet")}
            checked={held.every(isConfirmed)}
            onChange={(on) => confirm(held, on)}
          />
        )}
        {rows.some((row) => row.ifConfirmed !== undefined && !isConfirmed(row)) && (
          <p class="soft small">{t("A row that is not confirmed is left out.")}</p>
        )}
        {tooMany && <p class="notice">{tooMany}</p>}
        {error ? <Retry error={error as ApiError} retry={askAgain} /> : question && !answer && <Waiting />}
      </SheetForm>
    </section>
  );
}
