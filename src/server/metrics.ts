import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { App, Services } from "./services.ts";

/** Prometheus metrics, from a server of their own, so that no proxy in front of the app can expose them. */
export function metricsServer(app: App, { sockets, tables }: Services): Server {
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

  return createServer(async (request, response) => {
    if (request.url !== "/metrics") response.writeHead(404).end();
    else response.writeHead(200, { "content-type": register.contentType }).end(await register.metrics());
  });
}
