// Loaded into a command with --import: kills it outright just before the step that KILL_AT numbers or names.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { DefaultQueryExecutor } from "kysely";

const STATEMENTS = /^(vacuum|pragma wal_checkpoint|(delete from|insert into) "(settings|rolls)"|delete from "outbox")/;
let steps = 0;

function step(name) {
  if ([String(++steps), name].includes(process.env.KILL_AT)) process.kill(process.pid, "SIGKILL");
}

for (const name of ["renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (fs.existsSync(path)) step(name);
    return real(path, ...rest);
  };
}
syncBuiltinESMExports();

const { prototype } = DefaultQueryExecutor;
const { executeQuery } = prototype;
prototype.executeQuery = function (query, ...rest) {
  if (STATEMENTS.test(query.sql)) step(query.sql);
  return executeQuery.call(this, query, ...rest);
};
