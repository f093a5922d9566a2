import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { bytesOf } from "./file-field.tsx";

/** Enough of a file for its reader to tell if it has more than `most` characters. */
export async function textOf(file: File, most: number): Promise<string> {
  return legacyHookDecode(await bytesOf(file, 4 * most + 8));
}
