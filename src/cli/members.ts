import { decodeText } from "../core/decode.ts";
import { type Member, readMembers } from "../people/members.ts";
import { parseName } from "../people/names.ts";
import { foldText } from "../people/text.ts";
import { lockGms, logAct } from "../store/gms.ts";
import { type Imported, importMembers } from "../store/imports.ts";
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

interface Options extends StoreOptions {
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

export async function importCommand(file: string, options: Options): Promise<void> {
  const { dryRun = false, json, apart = [] } = options;
  const sheet = readMembers(decodeText(await readSource(file)));
  if (!sheet.ok) throw new Exit(2, `${inEnglish(sheet.error.why)} Nothing was imported.`);
  checkListed(sheet.value, apart);
  const confirms = confirming(sheet.value, options.confirm);
  const members = await withStore(options, (store) =>
    store.write(async (transaction, notify) => {
      const address = await siteAddress(transaction);
      return importMembers(transaction, notify, sheet.value, {
        by: null,
        at: Date.now(),
        address,
        dryRun,
        confirms,
        apart,
      });
    }),
  );
  if (json) return console.log(JSON.stringify({ dryRun, members }));
  const count = (status: Imported["status"]): number => members.filter((each) => each.status === status).length;
  console.log(members.map(lineOf).join("\n"));
  console.log(`${counted(members.length, "member")}: ${count("new")} new, ${count("changed")} changed.`);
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
