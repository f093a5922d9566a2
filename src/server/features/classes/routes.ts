import type { App, Services } from "../../services.ts";
import { Classes } from "../../streams/classes.ts";
import { pupilRoutes } from "./pupil.ts";
import { teacherRoutes } from "./teacher.ts";

export function classRoutes(app: App, services: Services): void {
  const rooms = new Classes(services);
  teacherRoutes(app, services, rooms);
  pupilRoutes(app, services, rooms);
  const tidying = setInterval(() => rooms.tidy(), 10_000).unref();
  app.addHook("onClose", async () => clearInterval(tidying));
}
