import { ById, Person } from "../../api/fields.ts";
import { findPeople } from "../../store/players.ts";
import { found } from "../http/problems.ts";
import type { App, Services } from "../services.ts";

export function profileRoutes(app: App, { store }: Services): void {
  async function personWith(id: string): Promise<Person> {
    return found(Object.values(await findPeople(store.db, [id]))[0], "player");
  }

  app.get(
    "/api/players/:id",
    { schema: { summary: "A player", params: ById, response: { 200: Person } } },
    ({ params }) => personWith(params.id),
  );
}
