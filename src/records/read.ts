import { fail, ok, type Result } from "../core/result.ts";
import { excerpt } from "../games/notation.ts";
import { decodeText } from "./decode.ts";
import { GameRecord, RECORD_FORMAT, ROLLER_FORMAT, RollerRecord } from "./format.ts";

/** Some ten times the longest game's record. */
export const MAX_RECORD_BYTES = 2_000_000;

export const TOO_LARGE = "That is too large to be a record: the limit is 2 MB.";

function parseJson(text: string): unknown {
  // Pasted from a forum, a record may have a code fence around it and non-breaking spaces for indents.
  const inner = text.slice(Math.max(0, text.indexOf("{")), text.lastIndexOf("}") + 1 || undefined);
  return JSON.parse(inner.replaceAll("\u00A0", " "));
}

/** Reads a record from a file's bytes, from text, or from parsed JSON. Whether it is true is for `verify` to say. */
export function readRecord(input: unknown): Result<GameRecord | RollerRecord, "unreadable"> {
  let json = input;
  if (input instanceof Uint8Array || typeof input === "string") {
    if (input.length > MAX_RECORD_BYTES) return fail("unreadable", TOO_LARGE);
    const text = typeof input === "string" ? input : decodeText(input);
    if (!text.trim()) return fail("unreadable", "It is empty.");
    try {
      json = parseJson(text);
    } catch (error) {
      const place = /position (\d+)/.exec(String(error))?.[1];
      const cause = /[“”]\s*:/.test(text)
        ? "an editor has made its quotation marks curly"
        : "it is not JSON, or is cut short";
      return fail("unreadable", `That is not a record: ${cause}${place ? ` (at character ${place})` : ""}.`);
    }
  }
  const format = (json as { format?: unknown } | null | undefined)?.format;
  if (typeof format !== "string") return fail("unreadable", 'That is not a Brink record: it has no "format".');
  if (format !== RECORD_FORMAT && format !== ROLLER_FORMAT) {
    return fail("unreadable", `The format "${excerpt(format)}" is unknown to this version of Brink.`);
  }
  const parsed = (format === RECORD_FORMAT ? GameRecord : RollerRecord).safeParse(json);
  if (parsed.success) return ok(parsed.data);
  return fail(
    "unreadable",
    `The record's "${parsed.error.issues[0]?.path.join(".")}" is missing or of the wrong kind.`,
  );
}
