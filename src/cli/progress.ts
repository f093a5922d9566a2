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
  return { advance: (steps) => bar.advance(steps), stop: () => bar.stop(label) };
}
