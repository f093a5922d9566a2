import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { decodeWithoutDetector } from "../../core/code-page.ts";
import { IN_ONE_FILE } from "../nav/edition.ts";

/** Enough of a file for its reader to tell if it has more than `most` characters. */
export async function textOf(file: File, most: number): Promise<string> {
  const start = file.slice(0, 4 * most + 8).arrayBuffer();
  // A folder that is dropped here cannot be read.
  const bytes = new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
  const text = legacyHookDecode(bytes);
  if (!/[\0\uFFFD]/.test(text)) return text;
  // The detector is too large for the one file, or to be kept for offline use.
  const detector = IN_ONE_FILE ? null : await import("../../core/decode.ts").catch(() => null);
  return (detector?.decodeText ?? decodeWithoutDetector)(bytes);
}
