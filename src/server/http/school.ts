// Closes to a school's site the routes that show people to strangers.
import type { FastifyRequest } from "fastify";
import type { AtSchool } from "../../api/routes.ts";
import type { Db } from "../../store/schema.ts";
import { isSchool } from "../../store/settings.ts";
import { Problem } from "../base/problems.ts";
import type { App, Services } from "../services.ts";
import { sessionIn } from "./player-caller.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    atSchool?: AtSchool;
  }
}

const ADMITS: Record<AtSchool, (db: Db, request: FastifyRequest) => Promise<boolean>> = {
  absent: async () => false,
  async private(db, request) {
    const session = await sessionIn(db, request);
    return session !== undefined && (session.gm === 1 || session.id === (request.params as { id?: string }).id);
  },
  async "by-link"(db, request) {
    const { table = "" } = request.query as { table?: string };
    return (await db.selectFrom("tables").select("id").where("id", "=", table).execute()).length > 0;
  },
};

export function guardSchool(app: App, { store: { db } }: Services): void {
  app.addHook("onRoute", (route) => {
    const rule = route.config?.atSchool;
    if (!rule) return;
    async function check(request: FastifyRequest): Promise<void> {
      if (rule && (await isSchool(db)) && !(await ADMITS[rule](db, request))) throw new Problem(403, "not-at-school");
    }
    route.preHandler = [route.preHandler ?? [], check].flat();
  });
}
