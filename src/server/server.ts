import websocket from "@fastify/websocket";
import Fastify from "fastify";
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from "fastify-type-provider-zod";
import { type FindGame, findGame } from "../games/registry.ts";
import { settledSetting } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import { saveWebhookState, UNTRIED } from "../store/webhook-state.ts";
import { Agenda } from "./base/agenda.ts";
import { Downloads } from "./base/downloads.ts";
import { Health } from "./base/health.ts";
import { loadKeys } from "./base/keys.ts";
import { refuseConnection, sendProblem } from "./base/problems.ts";
import { MAX_MESSAGE_BYTES, Sockets } from "./base/sockets.ts";
import { exportRoutes } from "./features/archive/export.ts";
import { archiveRoutes } from "./features/archive/routes.ts";
import { colleagueRoutes } from "./features/classes/colleagues.ts";
import { classDeskRoutes } from "./features/classes/desk.ts";
import { homeworkRoutes } from "./features/classes/homework.ts";
import { teachersKeyRoutes } from "./features/classes/keys.ts";
import { pupilRoutes } from "./features/classes/pupil.ts";
import { reportRoutes } from "./features/classes/report.ts";
import { pupilSignInRoutes } from "./features/classes/sign-in.ts";
import { teacherRoutes } from "./features/classes/teacher.ts";
import { feedRoutes } from "./features/feed/routes.ts";
import { callRoutes } from "./features/gm/calls.ts";
import { deskRoutes } from "./features/gm/desk.ts";
import { interventionRoutes } from "./features/gm/interventions.ts";
import { logRoutes } from "./features/gm/log.ts";
import { memberRoutes } from "./features/gm/members.ts";
import { moderationRoutes } from "./features/gm/moderation.ts";
import { siteRoutes } from "./features/gm/site.ts";
import { statusRoutes } from "./features/gm/status.ts";
import { hostingRoutes } from "./features/gm/teachers.ts";
import { joinLinkRoutes } from "./features/joining/gm.ts";
import { newcomerRoutes } from "./features/joining/newcomer.ts";
import { servePages } from "./features/pages/routes.ts";
import { accountRoutes } from "./features/players/account.ts";
import { availabilityRoutes } from "./features/players/availability.ts";
import { jackRoutes } from "./features/players/jacks.ts";
import { noticeRoutes } from "./features/players/notices.ts";
import { profileRoutes } from "./features/players/profiles.ts";
import { signInRoutes } from "./features/players/sign-in.ts";
import { rollerRoutes } from "./features/roller/routes.ts";
import { seasonRoutes } from "./features/seasons/routes.ts";
import { orderRoutes } from "./features/tables/orders.ts";
import { tableReads } from "./features/tables/reads.ts";
import { tableSocket } from "./features/tables/socket.ts";
import { talkRoutes } from "./features/tables/talk.ts";
import { tableWrites } from "./features/tables/writes.ts";
import { tournamentRoutes } from "./features/tournaments/routes.ts";
import { guardAccess } from "./http/access.ts";
import { readPublicUrl, withinApp } from "./http/base-path.ts";
import { expireIdempotencyKeys } from "./http/idempotency.ts";
import { describeApi } from "./http/openapi.ts";
import { limitRates } from "./http/rate-limits.ts";
import { guardSchool } from "./http/school.ts";
import { secure } from "./http/security.ts";
import { guardStorage } from "./http/storage.ts";
import { WebSocketUpgradesOnly } from "./http/upgrades.ts";
import { type BackupSettings, backupChore } from "./jobs/backups.ts";
import type { Chore } from "./jobs/chore.ts";
import { OutboxSender } from "./jobs/outbox-sender.ts";
import { deliverByPush, PUSH, queueForPush } from "./jobs/push.ts";
import { Reporter } from "./jobs/reporter.ts";
import { Timekeeper } from "./jobs/timekeeper.ts";
import { deliverToWebhook, queueForWebhook, queuePost, WEBHOOK } from "./jobs/webhook.ts";
import { loggerAt } from "./logging.ts";
import type { App, Services } from "./services.ts";
import { Classes } from "./streams/classes.ts";
import { Presence } from "./streams/presence.ts";
import { Tables } from "./streams/tables.ts";
import { Tournaments } from "./streams/tournaments.ts";

const MAX_BODY_BYTES = 16_384;

const FEATURES = [
  signInRoutes,
  profileRoutes,
  tableReads,
  tableWrites,
  tableSocket,
  orderRoutes,
  talkRoutes,
  noticeRoutes,
  memberRoutes,
  siteRoutes,
  statusRoutes,
  seasonRoutes,
  tournamentRoutes,
  availabilityRoutes,
  joinLinkRoutes,
  newcomerRoutes,
  feedRoutes,
  archiveRoutes,
  exportRoutes,
  rollerRoutes,
  accountRoutes,
  deskRoutes,
  callRoutes,
  interventionRoutes,
  moderationRoutes,
  logRoutes,
  hostingRoutes,
  jackRoutes,
  teachersKeyRoutes,
  colleagueRoutes,
  classDeskRoutes,
  pupilSignInRoutes,
  teacherRoutes,
  pupilRoutes,
  homeworkRoutes,
  reportRoutes,
];

export interface ServerOptions {
  readonly store: Store;
  readonly rateLimit?: boolean;
  /** The address that people use. With a path, the app lives under it. */
  readonly publicUrl?: string | undefined;
  readonly webhook?: string | undefined;
  /** Push services to send to, besides the browsers' own. */
  readonly pushHosts?: readonly string[] | undefined;
  /** The addresses of proxies whose X-Forwarded headers are believed, separated by commas. */
  readonly trustProxy?: string | undefined;
  /** Without this, no backup is made or deleted. */
  readonly backups?: BackupSettings | undefined;
  /** In bytes. */
  readonly maxStorage?: number | undefined;
  readonly logLevel?: string;
  readonly findGame?: FindGame;
  readonly now?: () => number;
}

export interface Server {
  readonly app: App;
  readonly services: Services;
  readonly timekeeper: Timekeeper;
  readonly backupKeeper: Chore | undefined;
}

/** Builds a server that is ready to listen. Closing its app leaves the store open. */
export async function buildServer(options: ServerOptions): Promise<Server> {
  const { store, rateLimit = true, now = Date.now } = options;
  const { publicUrl, basePath } = readPublicUrl(options.publicUrl);
  const app: App = Fastify({
    logger: loggerAt(options.logLevel ?? "warn"),
    trustProxy: options.trustProxy ?? false,
    rewriteUrl: ({ url = "/" }) => withinApp(basePath, url),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30_000,
    return503OnClosing: false,
    http: { IncomingMessage: WebSocketUpgradesOnly },
    frameworkErrors(error, request, reply) {
      // No hook runs for these, so nothing else would close a socket that asked for an upgrade.
      if (request.headers.upgrade) reply.raw.once("finish", () => request.raw.socket.destroy());
      sendProblem(error, request, reply);
    },
    clientErrorHandler: refuseConnection,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  app.removeContentTypeParser("text/plain");

  const { log } = app;
  const { webhook, pushHosts = [], backups, maxStorage } = options;
  const presence = new Presence(store, log, now);
  const tables = new Tables({
    store,
    findGame: options.findGame ?? findGame,
    log,
    now,
    outboxWrites: (news, table, at) =>
      [queueForPush(presence, news, table, at), webhook ? queueForWebhook(news, table, at) : undefined].filter(
        (write) => write !== undefined,
      ),
  });
  const sockets = new Sockets(store, rateLimit);
  const upgradedAt = Number(await settledSetting(store.db, "upgraded-at", () => String(now())));
  const services: Services = {
    store,
    tables,
    tournaments: new Tournaments(
      store,
      tables,
      webhook ? (before, after) => queuePost(before, after, now()) : undefined,
    ),
    classes: new Classes({ store, now, log, rateLimit, upgradedAt }),
    presence,
    keys: await loadKeys(store.db),
    pushHosts,
    agenda: new Agenda(store),
    health: new Health(store, { makesBackups: Boolean(backups?.save), hasWebhook: Boolean(webhook), maxStorage }, now),
    hasWebhook: Boolean(webhook),
    sockets,
    downloads: new Downloads(store, rateLimit),
    log,
    rateLimit,
    publicUrl,
    basePath,
    now,
  };
  const timekeeper = new Timekeeper(services);
  const backupKeeper = backups && backupChore(services, backups, () => timekeeper.certain);
  const reporter = new Reporter(services);

  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES, clientTracking: false },
    errorHandler: (_error, socket) => socket.terminate(),
    preClose: async () => sockets.closeAll(),
  });
  secure(app, services);
  await guardAccess(app, services);
  if (rateLimit) await limitRates(app);
  guardSchool(app, services);
  guardStorage(app, services);
  expireIdempotencyKeys(app, services);
  await describeApi(app, services);
  app.addHook("onRequest", async (request, reply) => {
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
  });
  for (const feature of FEATURES) feature(app, services);
  await servePages(app, services);

  await store.listen();
  const senders = [new OutboxSender(services, deliverByPush(services), PUSH)];
  if (webhook) {
    senders.push(new OutboxSender(services, deliverToWebhook(services, webhook), WEBHOOK));
    // Its address may have been mended.
    await saveWebhookState(store, UNTRIED);
  }
  await tables.holidays.load();
  await presence.start();
  await timekeeper.start();
  await reporter.start();
  for (const job of [...senders, backupKeeper]) job?.start();
  app.addHook("onClose", async () => {
    await Promise.all([timekeeper, presence, backupKeeper, reporter, ...senders].map((job) => job?.stop()));
    await tables.drain();
  });
  return { app, services, timekeeper, backupKeeper };
}
