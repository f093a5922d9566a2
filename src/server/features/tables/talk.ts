import type { Line } from "../../../api/community.ts";
import { ROUTES, type Routes } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { logAct } from "../../../store/gms.ts";
import { isRetry } from "../../../store/idempotency.ts";
import { findPeople, personIn } from "../../../store/players.ts";
import type { Db, TalkRow } from "../../../store/schema.ts";
import type { Session } from "../../../store/sessions.ts";
import { isOn } from "../../../store/settings.ts";
import { addTalk, countTalkOf, hideTalk, latestTitles, talkAt } from "../../../store/talk.ts";
import { seatOf, type Table } from "../../../table/table.ts";
import { notFound, Problem } from "../../base/problems.ts";
import { pageOf } from "../../http/paging.ts";
import { type RequestTo, serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { hasTalk } from "../../views/tables.ts";

const LINES_A_PERSON = 300;
const LINES_A_PAGE = 50;

function belongs(table: Table, caller: Session | undefined): boolean {
  return caller !== undefined && (seatOf(table, caller.id) !== -1 || caller.gm === 1);
}

async function refusalToWrite(db: Db, table: Table, caller: Session | undefined): Promise<Problem | undefined> {
  if (!hasTalk(table, await isOn(db, "childrenTalk"))) return new Problem(403, "talk-off");
  if (!belongs(table, caller)) return new Problem(403, "not-seated", message("talk.not-yours"));
  return caller?.silenced || caller?.suspended ? new Problem(403, "silenced") : undefined;
}

export function talkRoutes(app: App, { store, tables, now }: Services): void {
  async function say(
    request: RequestTo<Routes["talk" | "nameTable"]>,
    kind: TalkRow["kind"],
    attempt?: string,
  ): Promise<Record<string, never>> {
    const table = await tables.read(request.params.id);
    const { text } = request.body;
    await request.caller.write(async (transaction, notify, caller) => {
      const refusal = await refusalToWrite(transaction, table, caller);
      if (refusal) throw refusal;
      if (kind === "title" && (await latestTitles(transaction, [table.id]))[0]?.text === text) return;
      if (await isRetry(transaction, attempt, `talk ${table.id} ${caller.id}`, now())) return;
      if ((await countTalkOf(transaction, table.id, caller.id)) >= LINES_A_PERSON)
        throw new Problem(409, "too-much-talk", message("talk.too-much", { max: LINES_A_PERSON }));
      await addTalk(transaction, { table_id: table.id, player_id: caller.id, seq: table.seq, at: now(), kind, text });
      notify({ kind: "talk", id: table.id });
      if (kind === "title") notify({ kind: "lobby" });
    });
    return {};
  }

  serve(app, ROUTES.talk, {}, (request) => say(request, "line", request.body.attempt));
  serve(app, ROUTES.nameTable, {}, (request) => say(request, "title"));

  serve(app, ROUTES.readTalk, {}, async ({ params, query, caller }) => {
    const table = await tables.read(params.id);
    const refusal = await refusalToWrite(store.db, table, caller?.session);
    const mayRead = refusal?.code !== "talk-off" && (!table.settings.unlisted || belongs(table, caller?.session));
    const newest = mayRead ? await talkAt(store.db, table.id, LINES_A_PAGE + 1, query.cursor) : [];
    const { rows, next } = pageOf(newest, ({ id }) => id, LINES_A_PAGE);
    const [title] = mayRead ? await latestTitles(store.db, [table.id]) : [];
    const people = await findPeople(store.db, [...rows.map(({ player_id }) => player_id), title?.player_id ?? null]);
    const lineOf = (row: TalkRow): Line => ({ ...row, at: isoTime(row.at), player: personIn(people, row.player_id) });
    return {
      mayWrite: !refusal,
      silenced: refusal?.code === "silenced",
      title: title ? lineOf(title) : null,
      lines: rows.reverse().map(lineOf),
      next,
    };
  });

  serve(app, ROUTES.hideTalk, {}, (request) =>
    request.caller.write(async (transaction, notify, gm) => {
      const { id } = request.params;
      const author = await hideTalk(transaction, id, request.body.line);
      if (!author) throw notFound("thing");
      await logAct(transaction, {
        at: now(),
        gm_id: gm.id,
        act: "hid-line",
        table_id: id,
        player_id: author,
        reason: request.body.reason,
      });
      notify({ kind: "talk", id });
      notify({ kind: "lobby" });
      return {};
    }),
  );
}
