import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeText, encodingOf } from "../core/decode.ts";
import { MAX_MOVES_LENGTH } from "../games/notation.ts";

/** Enough of a line to be over the limit in any encoding. */
const MAX_LINE_BYTES = 4 * (MAX_MOVES_LENGTH + 1);

/** Text, a line at a time as it arrives. A line over the limit is cut somewhere past it, to be refused. */
export async function* inputLines(chunks: AsyncIterable<Buffer> = process.stdin): AsyncGenerator<string> {
  let wide: InstanceType<typeof TextDecoder> | null | undefined;
  let rest = "";
  // Outside UTF-16, a line is held as its bytes, one to a character, until it is whole and can be decoded.
  const decoded = (line: string): string => (wide ? line : decodeText(Buffer.from(line, "latin1")));
  for await (const chunk of chunks) {
    if (wide === undefined) {
      const encoding = getBOMEncoding(chunk) ?? encodingOf(chunk);
      wide = encoding.startsWith("utf-16") ? new TextDecoder(encoding) : null;
    }
    const lines = (rest + (wide?.decode(chunk, { stream: true }) ?? chunk.toString("latin1"))).split(/\r?\n|\r(?!$)/);
    rest = (lines.pop() ?? "").slice(0, MAX_LINE_BYTES);
    yield* lines.map(decoded);
  }
  if (rest) yield decoded(rest);
}
