import { brink } from "./brink.ts";
import { printTable } from "./figures.ts";
import { medianOf, openGames, playWave, type Wave } from "./games.ts";
import { type Contender, withSubject } from "./subject.ts";

const IDLE_GAMES = 1000;

/** Waves stop at a count or a time, whichever comes first. The first two, or the first alone if slow, only warm up. */
const WAVES = 12;
const WAVES_MS = 20_000;

async function peer(name: string, variant = ""): Promise<Contender> {
  const { connect } = await import(`./peers/${name}.js`);
  return { script: new URL("peers/serve.js", import.meta.url), args: (folder) => [name, folder, variant], connect };
}

const CONTENDERS: Record<string, Contender> = {
  Brink: brink,
  floor: await peer("floor"),
  "boardgame.io, memory": await peer("boardgame"),
  "boardgame.io, files": await peer("boardgame", "files"),
  "Colyseus, default": await peer("colyseus"),
  "Colyseus, patch at once": await peer("colyseus", "at-once"),
};

async function idleMemory(contender: Contender): Promise<{ rss: number; heap: number }> {
  return withSubject(contender, async (subject) => {
    const games = await openGames(contender.connect, subject.port, IDLE_GAMES / 4);
    const before = await subject.measure("memory");
    games.push(...(await openGames(contender.connect, subject.port, IDLE_GAMES)));
    const after = await subject.measure("memory");
    for (const game of games) game.close();
    return { rss: (after.rss - before.rss) / IDLE_GAMES / 1000, heap: (after.heap - before.heap) / IDLE_GAMES / 1000 };
  });
}

const wanted = process.argv.slice(2);
const rows = [];
for (const [name, contender] of Object.entries(CONTENDERS)) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  console.error(`Measuring ${name}…`);
  const waves = await withSubject(contender, async (subject) => {
    const played: Wave[] = [];
    for (const end = Date.now() + WAVES_MS; played.length < 2 || (played.length < WAVES && Date.now() < end); ) {
      played.push(await playWave(contender.connect, subject));
    }
    return played.slice(played.length > 2 ? 2 : 1);
  });
  const { rss, heap } = await idleMemory(contender);
  rows.push({
    Server: name,
    "CPU per move, µs": medianOf(waves, "cpu"),
    "With set-up, µs": medianOf(waves, "cpuWithSetUp"),
    "Moves a second": medianOf(waves, "rate"),
    "Idle game, kB resident": rss,
    "Idle game, kB of heap": heap,
  });
}
printTable("100 games of Target 100 at once", rows);
// The peers' clients keep timers running.
process.exit();
