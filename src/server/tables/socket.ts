import { ById } from "../../api/fields.ts";
import type { Refusal } from "../../api/live.ts";
import { Move, Since } from "../../api/tables.ts";
import type { PlayerRow } from "../../store/schema.ts";
import { admit } from "../http/access.ts";
import { Problem, problemOf } from "../http/problems.ts";
import { CLOSE, type Line } from "../live/lines.ts";
import type { App, Services } from "../services.ts";

function readMove(text: string): { move: string; seq: number } {
  try {
    return Move.parse(JSON.parse(text));
  } catch {
    throw new Problem(400, "bad-input", 'Send JSON such as {"move": "roll", "seq": 3}.');
  }
}

/** Sends a table's events as they happen, and takes its players' moves. */
export function tableSocket(app: App, { tables, lines, log }: Services): void {
  async function move(id: string, player: PlayerRow | undefined, text: string, line: Line): Promise<void> {
    let seq: number | undefined;
    try {
      const wanted = readMove(text);
      seq = wanted.seq;
      const by = { id: admit(player, "player").id, gm: false };
      await tables.act(id, { type: "move", by, move: wanted.move, seq });
    } catch (error) {
      const { status, code, message } = problemOf(error, log);
      line.send(JSON.stringify({ type: "refused", seq, status, code, detail: message } satisfies Refusal));
    }
  }

  app.get(
    "/api/tables/:id/live",
    {
      websocket: true,
      config: { access: "optional" },
      schema: { params: ById, querystring: Since },
      async preHandler(request) {
        await lines.checkRoom(request);
        await tables.open(request.params.id);
      },
    },
    async (socket, request) => {
      const { params, query, player } = request;
      const line = lines.open(socket, request, (text, from) => move(params.id, player, text, from));
      try {
        await (await tables.open(params.id)).newsSince(query.seq, line);
      } catch (error) {
        socket.close(CLOSE.later, problemOf(error, log).code);
      }
    },
  );
}
