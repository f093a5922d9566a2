export interface Progress {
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
