import { createServer, type Server } from "node:http";
import { setTimeout } from "node:timers/promises";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { FAILURES, type Status } from "../api/status.ts";
import { coalesced } from "../core/coalesce.ts";
import { readBacklog } from "../store/backlog.ts";
import { problemOf } from "./base/problems.ts";
import type { App, Services } from "./services.ts";

const PATIENCE_MS = 3000;

/** Prometheus metrics, from a server of their own, so that no proxy in front of the app can expose them. */
export function metricsServer(app: App, { sockets, tables, store, health, log, now }: Services): Server {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });

  const gauges = {
    brink_sockets: ["Open sockets", sockets],
    brink_tables_in_memory: ["Tables held in memory", tables],
  } as const;
  for (const [name, [help, source]] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(source.size) });
  }

  const events = new Counter({
    name: "brink_table_events_total",
    help: "Moves and other changes that this server stored",
    registers,
  });
  const commits = new Histogram({
    name: "brink_commit_seconds",
    help: "Time to commit a batch of events",
    labelNames: ["outcome"],
    registers,
  });
  tables.appender.onCommit = (stored, seconds) => {
    events.inc(stored ?? 0);
    commits.observe({ outcome: stored === null ? "failed" : "stored" }, seconds);
  };

  const requests = new Histogram({
    name: "brink_request_seconds",
    help: "Time to answer a request",
    labelNames: ["route", "status"],
    registers,
  });
  app.addHook("onResponse", async ({ routeOptions: { url } }, reply) => {
    requests.observe(
      { route: url?.startsWith("/api/") ? url : "page", status: reply.statusCode },
      reply.elapsedTime / 1000,
    );
  });

  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name, help, labelNames, registers });
  const queues = gauge("brink_queue_length", "Work that is waiting, by queue", "queue");
  const tried = gauge("brink_outbox_tried", "Messages in the outbox that have failed or are on their way");
  const ticked = gauge("brink_timekeeper_tick_timestamp_seconds", "When the timekeeper last finished a round");
  const late = gauge("brink_timekeeper_late_seconds", "How late the most overdue clock or bot is");
  const size = gauge("brink_database_bytes", "The database's size");
  const free = gauge("brink_database_free_bytes", "By how much it can grow, or NaN where that is not known");
  const backup = gauge("brink_last_backup_timestamp_seconds", "When the last daily backup was made, or 0");
  const failing = gauge("brink_failing", "1 for each part that is failing", "what");

  async function measureDatabase(): Promise<Status> {
    const [status, backlog] = [await health.status(), await readBacklog(store.db, now())];
    for (const [queue, length] of Object.entries(backlog.lengths)) queues.set({ queue }, length);
    tried.set(backlog.tried);
    late.set(backlog.lateness / 1000);
    size.set(status.storage.used);
    free.set(status.storage.free ?? Number.NaN);
    backup.set(status.lastBackup ? Date.parse(status.lastBackup.at) / 1000 : 0);
    return status;
  }

  /** While the database is away or slow, its figures stay as they were, and the rest are still given. */
  const measured = coalesced(() => measureDatabase().catch((error: unknown) => void problemOf(error, log)));

  async function measure(): Promise<void> {
    queues.set({ queue: "writes" }, store.writing);
    ticked.set(health.tickedAt / 1000);
    const status = await Promise.race([measured(), setTimeout(PATIENCE_MS, undefined, { ref: false })]).catch(() => {});
    const failures = (status ?? health.report).failing;
    for (const what of FAILURES) failing.set({ what }, Number(failures.some((each) => each.what === what)));
  }

  return createServer(async (request, response) => {
    if (request.url !== "/metrics") return void response.writeHead(404).end();
    await measure();
    response.writeHead(200, { "content-type": register.contentType }).end(await register.metrics());
  });
}
