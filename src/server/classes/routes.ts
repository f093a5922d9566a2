import type { App, Services } from "../services.ts";
import { pupilRoutes } from "./pupil.ts";
import { Rooms } from "./rooms.ts";
import { teacherRoutes } from "./teacher.ts";

export function classRoutes(app: App, services: Services): void {
  const rooms = new Rooms(services);
  teacherRoutes(app, services, rooms);
  pupilRoutes(app, services, rooms);
  const tidying = setInterval(() => rooms.tidy(), 10_000).unref();
  app.addHook("onClose", async () => clearInterval(tidying));
}
