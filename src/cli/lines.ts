import { MAX_MOVES_LENGTH } from "../games/notation.ts";
import { encodingOf } from "../records/read.ts";

/** Standard input, a line at a time as it arrives. A line over the limit is cut just past it, to be refused. */
export async function* inputLines(): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?!$)/);
    rest = (lines.pop() ?? "").slice(0, MAX_MOVES_LENGTH + 1);
    yield* lines;
  }
  if (rest) yield rest;
}
