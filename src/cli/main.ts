#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { GAMES } from "../games/registry.ts";
import { MANIFEST } from "../store/manifest.ts";
import { Exit } from "./exit.ts";
import {
  addressList,
  commaList,
  DEFAULT_PORT,
  hostList,
  publicUrl,
  rowList,
  rowNumber,
  signingKey,
  wholeNumber,
  withRuleOptions,
  withStoreOptions,
} from "./options.ts";

const GAME = GAMES.map(({ id }) => id).join(" or ");
const MAX_SEED = 2 ** 32 - 1;

// An empty variable, as a container's settings often leave one, is no setting.
for (const [name, value] of Object.entries(process.env)) if (value === "") delete process.env[name];

// Each command loads its own code, so that a quick one does not wait for the server's.
const program = new Command("brink").description(MANIFEST.description).version(MANIFEST.version).exitOverride();

withStoreOptions(program.command("serve"))
  .description("serve the app")
  .option("--host <host>", "0.0.0.0 lets other devices in", "127.0.0.1")
  .addOption(new Option("--port <port>").env("PORT").default(DEFAULT_PORT).argParser(wholeNumber(0, 65_535)))
  .addOption(
    new Option("--public-url <url>", "the address that people use, behind a proxy")
      .env("BRINK_PUBLIC_URL")
      .argParser(publicUrl),
  )
  .addOption(new Option("--webhook <url>", "a Discord webhook, which is told each game's story").env("BRINK_WEBHOOK"))
  .addOption(
    new Option("--push-hosts <hosts>", "push services to allow, besides the browsers' own")
      .env("BRINK_PUSH_HOSTS")
      .argParser(hostList),
  )
  .addOption(
    new Option("--trust-proxy <addresses>", "believe X-Forwarded headers from these, such as 127.0.0.1")
      .env("BRINK_TRUST_PROXY")
      .argParser(addressList),
  )
  .addOption(
    new Option("--log-level <level>", "info adds a line for each request")
      .env("BRINK_LOG_LEVEL")
      .choices(["silent", "error", "warn", "info"])
      .default("warn"),
  )
  .addOption(
    new Option("--max-storage <megabytes>", "the room that the database has, where its disk cannot tell")
      .env("BRINK_MAX_STORAGE")
      .argParser(wholeNumber(1, 1_000_000_000)),
  )
  .option("--metrics-port <port>", "serve Prometheus metrics on this port", wholeNumber(0, 65_535))
  .option("--metrics-host <host>", "the address for metrics", "127.0.0.1")
  .option("--no-rate-limit", "for load tests")
  .action(async (options) => (await import("./serve.ts")).serve(options));

withStoreOptions(program.command("gm"))
  .description("make a player a GM, and print a sign-in link")
  .argument("<name>", "the player, who is created if need be")
  .option("--json", "print {id, token, link}")
  .action(async (name, options) => (await import("./gm.ts")).gm(name, options));

const members = program.command("members").description("manage the members");

withStoreOptions(members.command("link"))
  .description("print a sign-in link for any player, such as a former GM")
  .argument("<name>", "the player")
  .action(async (name, options) => (await import("./members.ts")).linkCommand(name, options));

withStoreOptions(members.command("purge"))
  .description("suspend a spammer, and remove their open tables, talk, titles and labels for good")
  .argument("<name>", "the player")
  .requiredOption("--reason <text>", "for the GMs' log, and for the players at their tables")
  .action(async (name, options) => (await import("./purge.ts")).purgeCommand(name, options));

withStoreOptions(members.command("import"))
  .description("add members and their levels from a sheet, and print their invitation links")
  .argument("<file>", "CSV, TSV or a Markdown table of names and, if wanted, levels; or - for standard input")
  .option("--name <column>", "the column of names, by its heading or number")
  .option("--level <column>", "the column of levels, or none")
  .option("--heading <row>", "the row of headings, or 0 for none", rowNumber)
  .option("--skip <rows>", "leave out these rows, such as 2,7", rowList)
  .option("--dry-run", "only show what would change")
  .option("--confirm [names...]", "give these rows, or all, to whoever already holds their names")
  .option("--apart <names...>", "these rows no longer mean the members who were renamed from them")
  .option("--json", "print JSON")
  .action(async (file, options) => (await import("./members.ts")).importCommand(file, options));

const teachers = program.command("teachers").description("say who may start classes, at a school or by invitation");

withStoreOptions(teachers.command("list"))
  .description("list the invited teachers")
  .option("--json", "print JSON")
  .action(async (options) => (await import("./teachers.ts")).listTeachers(options));

withStoreOptions(teachers.command("invite"))
  .description("print a link that lets a teacher start classes")
  .argument("<name>", "the teacher")
  .action(async (name, options) => (await import("./teachers.ts")).invite(name, options));

withStoreOptions(teachers.command("withdraw"))
  .description("end a teacher's invitation. Her classes go on")
  .argument("<name|id>", "as listed")
  .action(async (name, options) => (await import("./teachers.ts")).withdraw(name, options));

const classes = program.command("classes").description("see and act on the site's classes");

withStoreOptions(classes.command("list"))
  .description("list the classes, without their pupils or work")
  .addOption(new Option("--by <order>", "the newest or the largest first").choices(["date", "size"]).default("date"))
  .option("--json", "print JSON")
  .action(async (options) => (await import("./teachers.ts")).listClasses(options));

withStoreOptions(classes.command("delete"))
  .description("delete a class and all that it stored, for good")
  .argument("<id>", "as listed")
  .requiredOption("--reason <text>", "for the GMs' log")
  .action(async (id, options) => (await import("./teachers.ts")).deleteClass(id, options));

withStoreOptions(classes.command("recover"))
  .description("print a link that gives a class's teacher a new key. She sees that it was made")
  .argument("<id>", "as listed")
  .requiredOption("--reason <text>", "for the GMs' log")
  .action(async (id, options) => (await import("./teachers.ts")).recover(id, options));

withStoreOptions(program.command("verify"))
  .description("check a record's dice, moves and result")
  .argument("[file|url]", "a record, a link to a table or roll, or - for standard input")
  .option("--store", "check every table, roll and level in the database")
  .addOption(
    new Option("--key <key>", "fail unless the record is signed by this key").argParser(signingKey).conflicts("store"),
  )
  .option("--json", "print JSON")
  .action(async (source, options) => {
    if ((source === undefined) !== (options.store === true))
      throw new Exit(2, "Give a record's file or link, or --store.");
    if (options.store) return (await import("./audit.ts")).auditCommand(options);
    return (await import("./verify.ts")).verifyCommand(source, options);
  });

withStoreOptions(program.command("status"))
  .description("show the last backup, the storage used, and anything that is failing")
  .option("--json", "print JSON")
  .action(async (options) => (await import("./status.ts")).statusCommand(options));

withStoreOptions(program.command("backup"))
  .description("save the database to one file, also while it is being served")
  .argument("<file>")
  .option("--force", "replace the file if it exists")
  .action(async (file, options) => (await import("./backup.ts")).backup(file, options));

withStoreOptions(program.command("restore"))
  .description("fill a database, of either kind, from a backup")
  .argument("<file>")
  .option("--force", "replace the games that the database holds")
  .action(async (file, options) => (await import("./restore.ts")).restore(file, options));

withStoreOptions(program.command("rebuild"))
  .description("write the archive, lists, results and levels again from the tables' events")
  .action(async (options) => (await import("./rebuild.ts")).rebuild(options));

program
  .command("site")
  .description("write the edition that needs no server, for a file host and as one file")
  .argument("<dir>")
  .option("--force", "replace files that are not Brink's")
  .action(async (dir, options) => (await import("./site.ts")).site(dir, options));

/** A command about a game, for people by default and for scripts with --json. */
function gameCommand(name: string, summary: string): Command {
  return withRuleOptions(program.command(name).description(summary).option("--json", "print JSON"));
}

gameCommand("odds", "the exact chances after some moves")
  .argument("<game>", GAME)
  .argument("[moves...]", "the moves so far, or - for one game a line on standard input")
  .action(async (game, moves, options) => (await import("./odds.ts")).oddsCommand(game, moves, options));

gameCommand("review", "split a game into luck and mistakes")
  .argument("<file|url|game>", "a record, a table's link, or a game followed by its moves")
  .argument("[moves...]", "the moves, or - for standard input")
  .action(async (source, moves, options) => (await import("./review.ts")).reviewCommand(source, moves, options));

gameCommand("play", "play in the terminal")
  .argument("<game>", GAME)
  .option("--players <list>", "by seat: a person's name, or beginner, sensible or perfect", commaList)
  .option("--seed <number>", "repeatable dice", wholeNumber(0, MAX_SEED))
  .action(async (game, options) => (await import("./play.ts")).playCommand(game, options));

gameCommand("simulate", "play bots against each other")
  .argument("<game>", GAME)
  .option("--bots <list>", "one for each seat: beginner, sensible or perfect (default: all perfect)", commaList)
  .option("--games <number>", "how many", wholeNumber(1, 100_000_000), 10_000)
  .option("--seed <number>", "the same seed gives the same games", wholeNumber(0, MAX_SEED), 1)
  .option("--no-rotate", "keep each bot in its seat")
  .action(async (game, options) => (await import("./simulate.ts")).simulateCommand(game, options));

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Exit) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof Exit ? error.status : error.exitCode && 2;
}
