import { ROUTES } from "../../../api/routes.ts";
import { isoTime } from "../../../records/make.ts";
import { latestJacks } from "../../../store/jacks.ts";
import { findPeople, personIn } from "../../../store/players.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

const JACKS_LISTED = 5;

export function jackRoutes(app: App, { store: { db } }: Services): void {
  serve(app, ROUTES.listJacks, {}, async () => {
    const rows = await latestJacks(db, JACKS_LISTED);
    const people = await findPeople(
      db,
      rows.map(({ player_id }) => player_id),
    );
    return {
      jacks: rows.map(({ at, player_id, table_id, roll }) => ({
        at: isoTime(at),
        player: personIn(people, player_id),
        table: table_id ?? "",
        roll: roll ?? 0,
      })),
    };
  });
}
