import { type ArchivedRoll, RollFilters } from "../../../api/archive.ts";
import { CsvStyle } from "../../../api/classes.ts";
import { findRolls, type RollFilter, type RollKey } from "../../../store/archive.ts";
import type { Db } from "../../../store/schema.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../http/csv.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { originOf } from "../../http/security.ts";
import type { App, Services } from "../../services.ts";
import { archivedRolls } from "../../views/rolls.ts";
import { filterOf } from "./routes.ts";

const ROLLS_PER_READ = 250;
const COLUMNS = "time player player_id game table round number dice result label voided by_clock link page".split(" ");

async function* batches(db: Db, filter: RollFilter): AsyncGenerator<ArchivedRoll[]> {
  let after: RollKey | null = null;
  do {
    const { rows, next } = await findRolls(db, filter, after, ROLLS_PER_READ);
    yield await archivedRolls(db, rows);
    after = next;
  } while (after);
}

async function* csv(
  source: AsyncIterable<ArchivedRoll[]>,
  origin: string,
  decimal: "point" | "comma",
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvRows([COLUMNS], decimal);
  for await (const rolls of source) {
    yield csvRows(
      rolls.map(({ at, player, game, table, round, number, dice, face, label, voided, auto, link, page }) => {
        const marks = [voided, auto].map((mark) => (mark ? "yes" : "no"));
        return [
          at,
          player.name,
          player.id,
          game,
          table,
          round,
          number,
          dice,
          face,
          label,
          ...marks,
          link,
          origin + page,
        ];
      }),
      decimal,
    );
  }
}

async function* json(source: AsyncIterable<ArchivedRoll[]>): AsyncGenerator<string> {
  let separator = "\n";
  yield "[";
  for await (const rolls of source) {
    // An empty piece still ends this download's turn.
    yield rolls.length > 0 ? separator + rolls.map((roll) => JSON.stringify(roll)).join(",\n") : "";
    if (rolls.length > 0) separator = ",\n";
  }
  yield "\n]\n";
}

export function exportRoutes(app: App, services: Services): void {
  const { db } = services.store;
  for (const [kind, write] of [
    ["csv", csv],
    ["json", json],
  ] as const) {
    app.get(
      `/api/rolls.${kind}`,
      {
        // A HEAD would read the whole archive for nobody.
        exposeHeadRoute: false,
        config: { rateLimit: perMinute(60) },
        schema: { summary: "Every roll that matches, streamed", querystring: RollFilters.extend(CsvStyle.shape) },
      },
      async (request, reply) => {
        const rolls = batches(db, await filterOf(db, request.query));
        return services.downloads.send(
          reply,
          `brink-rolls.${kind}`,
          write(rolls, originOf(request, services), request.query.decimal),
        );
      },
    );
  }
}
