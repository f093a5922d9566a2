import { at, range } from "../src/core/lists.ts";
import { brink, other } from "./brink.ts";
import { printTable, RUNS, repeated, spread } from "./figures.ts";
import { medianOf, openGames, playWave, type Wave } from "./games.ts";
import { type Contender, withSubject, withSubjects } from "./subject.ts";

const IDLE_GAMES = 1000;
const WAVES = 12;
const WARMING = 2;

async function peer(name: string, variant = ""): Promise<Contender> {
  const { connect } = await import(`./peers/${name}.js`);
  return { script: new URL("peers/serve.js", import.meta.url), args: (folder) => [name, folder, variant], connect };
}

const CONTENDERS: Record<string, Contender> = {
  Brink: brink,
  // The same build again shows how much of a difference is noise.
  ...(other && { "Brink, the other build": other, "Brink again, beside the other": brink }),
  floor: await peer("floor"),
  "boardgame.io, memory": await peer("boardgame"),
  "Colyseus, default": await peer("colyseus"),
  "Colyseus, patch at once": await peer("colyseus", "at-once"),
};

async function idleMemory(contender: Contender): Promise<number> {
  return withSubject(contender, async (subject) => {
    const games = await openGames(contender.connect, subject.port, IDLE_GAMES / 4);
    const before = await subject.measure("memory");
    games.push(...(await openGames(contender.connect, subject.port, IDLE_GAMES)));
    const after = await subject.measure("memory");
    for (const game of games) game.close();
    return (after.rss - before.rss) / IDLE_GAMES / 1000;
  });
}

/** New servers, which take the waves in turn. Builds of Brink alone take each at once, and so meet the same noise. */
function run(contenders: readonly Contender[], atOnce: boolean): Promise<Wave[]> {
  return withSubjects(contenders, async (subjects) => {
    const waves = contenders.map((): Wave[] => []);
    for (const wave of range(WAVES)) {
      const play = async (turn: number): Promise<void> => {
        // Each wave has another go first.
        const index = (wave + turn) % contenders.length;
        const played = await playWave(at(contenders, index), at(subjects, index));
        if (wave >= WARMING) at(waves, index).push(played);
      };
      if (atOnce) await Promise.all(range(contenders.length).map(play));
      else for (const turn of range(contenders.length)) await play(turn);
    }
    return waves.map((own) => ({
      cpu: medianOf(own, "cpu"),
      cpuWithSetUp: medianOf(own, "cpuWithSetUp"),
      rate: medianOf(own, "rate"),
    }));
  });
}

const wanted = process.argv.slice(2);
const chosen = Object.entries(CONTENDERS).filter(
  ([name]) => name === "Brink" || wanted.length === 0 || wanted.some((part) => name.includes(part)),
);
const atOnce = chosen.length > 1 && chosen.every(([, { connect }]) => connect === brink.connect);
const runs: Wave[][] = [];
for (const number of range(RUNS)) {
  console.error(`Run ${number + 1} of ${RUNS}…`);
  runs.push(
    await run(
      chosen.map(([, contender]) => contender),
      atOnce,
    ),
  );
}
const rows = [];
for (const [index, [name, contender]] of chosen.entries()) {
  const own = (figure: keyof Wave): string => spread(runs.map((waves) => at(waves, index)[figure]));
  const ratio = (figure: keyof Wave): string =>
    spread(
      runs.map((waves) => at(waves, 0)[figure] / at(waves, index)[figure]),
      2,
    );
  rows.push({
    Server: name,
    "CPU a move, µs": own("cpu"),
    "Brink against it": ratio("cpu"),
    "With set-up, µs": own("cpuWithSetUp"),
    "Brink against it, with set-up": ratio("cpuWithSetUp"),
    "Moves a second": own("rate"),
    "Idle game, kB resident": process.env.PROFILE || atOnce ? "" : spread(await repeated(() => idleMemory(contender))),
  });
}
printTable(`100 games of Target 100 at once: the median and range of ${RUNS} runs`, rows);
// The peers' clients keep timers running.
process.exit();
