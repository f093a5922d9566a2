import { findPostgres } from "../../scripts/postgres.js";
import { startCluster } from "./cluster.ts";

export default async function setup({ provide }) {
  if (findPostgres()) {
    const cluster = await startCluster();
    provide("postgres", cluster.url);
    return cluster.remove;
  }
  const skipped = "PostgreSQL is not installed, so every test marked “on PostgreSQL” was skipped.";
  if (process.env.CI) throw new Error(`${skipped} Under CI that is a failure.`);
  provide("postgres", "");
  return () => console.warn(skipped);
}
