import { decodeText } from "../core/decode.ts";
import { sentences } from "../core/message.ts";
import { type Member, type MemberList, readMembers, type SheetChoices } from "../people/members.ts";
import { parseName } from "../people/names.ts";
import { TOO_LONG } from "../people/sheet.ts";
import { foldText } from "../people/text.ts";
import { lockGms, logAct } from "../store/gms.ts";
import { type Imported, importMembers, prepareImport } from "../store/imports.ts";
import { findPlayerNamed } from "../store/players.ts";
import type { PlayerRow } from "../store/schema.ts";
import { createSignInLink } from "../store/sessions.ts";
import { inEnglish } from "../words/english.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { usable } from "./game-input.ts";
import { readSource } from "./input.ts";
import { ABOUT_A_LINK, siteAddress } from "./links.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

interface Options extends StoreOptions, SheetChoices {
  readonly dryRun?: boolean;
  readonly json?: boolean;
  /** Names, or with none every held row. */
  readonly confirm?: readonly string[] | true;
  readonly apart?: readonly string[];
}

function lineOf({ name, listedAs, status, level, change, link }: Imported): string {
  const how = status === "changed" ? `was ${level - change}` : status;
  return [listedAs ? `${listedAs}, now ${name}` : name, `level ${level}`, how, ...(link ? [link] : [])].join("\t");
}

function linesAbout({ columns, passedOver }: MemberList): string[] {
  const titles = (use: string | null): string =>
    columns.flatMap((column) => (column.use === use ? column.heading || `column ${column.number}` : [])).join(", ") ||
    "none";
  return [
    `Names: ${titles("name")}. Levels: ${titles("level")}. Columns not used: ${titles(null)}.`,
    ...passedOver.map(({ row, text, why }) => `Passed over row ${row}, ${text}: ${inEnglish(why)}`),
  ];
}

function checkListed(members: readonly Member[], names: readonly string[]): void {
  const listed = new Set(members.map(({ name }) => foldText(name)));
  const stranger = names.find((name) => !listed.has(foldText(name)));
  if (stranger !== undefined) throw new Exit(2, `The sheet has no row for ${stranger}. Nothing was imported.`);
}

/** A deleted name comes back only if it is named. */
function confirming(
  members: readonly Member[],
  confirm: Options["confirm"] = [],
): (name: string, player: PlayerRow) => boolean {
  if (confirm === true) return (_, player) => player.name_key !== null;
  checkListed(members, confirm);
  const wanted = new Set(confirm.map(foldText));
  return (name) => wanted.has(foldText(name));
}

const HOW_TO_CHOOSE =
  "Give --name COLUMN and --level COLUMN (or none), by heading or number, and if need be --heading ROW (or 0).";

async function readList(file: string, choices: SheetChoices): Promise<MemberList> {
  const list = readMembers(decodeText(await readSource(file, TOO_LONG)), choices);
  if (list.ok) return list.value;
  const { code, why } = list.error;
  throw new Exit(2, inEnglish(sentences(why, code === "unclear" && HOW_TO_CHOOSE, "Nothing was imported.")));
}

export async function importCommand(file: string, options: Options): Promise<void> {
  const { dryRun = false, json, apart = [] } = options;
  const list = await readList(file, options);
  checkListed(list.members, apart);
  const confirms = confirming(list.members, options.confirm);
  const members = await withStore(options, async (store) => {
    const prepared = await prepareImport(store.db, list.members);
    return store.write(async (transaction, notify) => {
      const address = await siteAddress(transaction);
      return importMembers(transaction, notify, prepared, {
        by: null,
        at: Date.now(),
        address,
        dryRun,
        confirms,
        apart,
      });
    });
  });
  const passedOver = list.passedOver.map((row) => ({ ...row, why: inEnglish(row.why) }));
  if (json) return console.log(JSON.stringify({ dryRun, members, passedOver, columns: list.columns }));
  const count = (status: Imported["status"]): number => members.filter((each) => each.status === status).length;
  console.log(members.map(lineOf).join("\n"));
  console.log(`${counted(members.length, "member")}: ${count("new")} new, ${count("changed")} changed.`);
  console.log(linesAbout(list).join("\n"));
  for (const { name, namesake } of members)
    if (namesake)
      console.log(`${name} is new, beside ${namesake}. If they are one person, write the name as it is here.`);
  if (count("held") > 0)
    console.log(
      `Left out: ${counted(count("held"), "row")} whose name someone here holds. If that is the same person, add --confirm NAME, or --confirm alone for all.`,
    );
  if (count("deleted") > 0)
    console.log(`Left out: ${counted(count("deleted"), "deleted member")}. For a new account, add --confirm NAME.`);
  if (dryRun) console.log("This was a dry run, so nothing was imported.");
  else if (count("new") > 0) console.log("Send each new member their own link. It works once, within 30 days.");
}

/** The way back in for a former GM, whom `brink gm` would appoint again. */
export async function linkCommand(typed: string, options: StoreOptions): Promise<void> {
  const name = usable(parseName(typed));
  const at = Date.now();
  const link = await withStore(options, (store) =>
    store.write(async (transaction) => {
      await lockGms(transaction);
      const player = await findPlayerNamed(transaction, name);
      if (!player) throw new Exit(2, `No player is called ${name}.`);
      await logAct(transaction, { at, gm_id: null, act: "issued-link", player_id: player.id, reason: "" });
      return (await siteAddress(transaction)) + (await createSignInLink(transaction, player.id, at));
    }),
  );
  console.log(`${ABOUT_A_LINK}: ${link}`);
}
