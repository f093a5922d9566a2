import { setImmediate } from "node:timers/promises";

const FAULTS_NAMED = 100;

interface Progress {
  advance(steps: number): void;
  stop(): void;
}

/** A bar on standard error, and nothing at all when either output is piped. */
export async function startProgress(label: string, max: number): Promise<Progress> {
  if (!process.stderr.isTTY || !process.stdout.isTTY) return { advance: () => {}, stop: () => {} };
  const { progress } = await import("@clack/prompts");
  const bar = progress({ max, output: process.stderr, onCancel: () => process.exit(130) });
  bar.start(label);
  let done = 0;
  return {
    advance(steps) {
      done += steps;
      // Without colour, the bar alone does not show how far it has got.
      bar.advance(steps, `${label}, ${Math.floor((done / max) * 100)}%`);
    },
    stop: () => bar.stop("Done"),
  };
}

/** Runs `max` steps under a bar. Gives the first of the faults that they yield, and how many there were. */
export async function faultsIn(
  steps: AsyncIterable<string | null | undefined>,
  label: string,
  max: number,
): Promise<{ faults: string[]; count: number }> {
  const progress = await startProgress(label, max);
  const found = { faults: [] as string[], count: 0 };
  try {
    for await (const fault of steps) {
      if (fault && found.count++ < FAULTS_NAMED) found.faults.push(fault);
      progress.advance(1);
      await setImmediate();
    }
  } finally {
    progress.stop();
  }
  return found;
}
