import { decodeText } from "../core/decode.ts";
import { readMembers } from "../people/members.ts";
import { type Imported, importMembers } from "../store/members.ts";
import { readSetting } from "../store/settings.ts";
import { inEnglish } from "../words/english.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { readSource } from "./input.ts";
import { withStore } from "./open-store.ts";
import { DEFAULT_PORT, type StoreOptions } from "./options.ts";

interface Options extends StoreOptions {
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

function lineOf({ name, status, level, change, link }: Imported): string {
  const how = status === "changed" ? `was ${level - change}` : status;
  return [name, `level ${level}`, how, ...(link ? [link] : [])].join("\t");
}

export async function importCommand(file: string, options: Options): Promise<void> {
  const { dryRun = false, json } = options;
  const sheet = readMembers(decodeText(await readSource(file)));
  if (!sheet.ok) throw new Exit(2, `${inEnglish(sheet.error.why)} Nothing was imported.`);
  const members = await withStore(options, (store) =>
    store.write(async (transaction, notify) => {
      const address = (await readSetting(transaction, "address")) ?? `http://127.0.0.1:${DEFAULT_PORT}`;
      return importMembers(transaction, notify, sheet.value, { by: null, at: Date.now(), address, dryRun });
    }),
  );
  if (json) return console.log(JSON.stringify({ dryRun, members }));
  const count = (status: Imported["status"]): number => members.filter((each) => each.status === status).length;
  console.log(members.map(lineOf).join("\n"));
  console.log(`${counted(members.length, "member")}: ${count("new")} new, ${count("changed")} changed.`);
  if (dryRun) console.log("This was a dry run, so nothing was imported.");
  else if (count("new") > 0) console.log("Send each new member their own link. It works once, within 30 days.");
}
