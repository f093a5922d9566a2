// A person as a file, or as a code in a link. Both are stored formats.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { crc32 } from "@exodus/bytes/crc.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import { fail, ok, type Result, unwrap } from "../../../core/result.ts";
import { ProgressSchema } from "../../../learning/schema.ts";
import { STRENGTHS } from "../../../people/bots.ts";
import { parseLine } from "../../../people/text.ts";
import { gameOf } from "../../device/games.ts";
import type { Belongings } from "../../device/merge.ts";
import { readMoves } from "../../device/saves.ts";
import { msg } from "../../ui/language.tsx";

const FORMAT = "brink-person/1";

/** Decades of daily play. */
export const MAX_FILE_BYTES = 500_000;

const id = z.string().check(z.regex(/^(?!constructor)[a-z0-9-]{1,24}$/));
const word = z.string().check(z.regex(/^[a-zA-Z0-9][\w -]{0,79}$/));
const count = z.int().check(z.nonnegative());
const name = z.pipe(
  z.string(),
  z.transform((text) => unwrap(parseLine(text, "name", 100))),
);

const Feats = z.partial(
  z.object({
    beaten: z.array(z.enum(STRENGTHS)),
    badges: z.array(word),
    bests: z.record(word, z.number()),
    counts: z.record(word, count),
    run: count,
    days: z.array(z.int()),
    answers: z.record(word, z.array(z.string())),
    taught: z.boolean(),
  }),
);

const Save = z
  .object({
    key: z.string().check(z.endsWith(":computer")),
    owner: id,
    id: z.optional(id),
    seats: z.array(id),
    moves: z.string(),
    at: count,
    seen: count,
    credited: count,
    sat: z.array(z.array(id)),
    coached: z.boolean(),
    earned: z.array(z.tuple([id, word])),
    last: z.optional(z.object({ moves: z.string(), seats: z.array(z.string()) })),
  })
  .check(
    z.refine((save) => {
      const game = gameOf(save);
      return (
        game?.seats === new Set(save.seats.map((each, seat) => (each.startsWith("bot-") ? seat : each))).size &&
        game.seats === save.seats.length &&
        readMoves(game, save.moves) !== null
      );
    }),
  );

const PersonFile = z.object({
  person: z.object({
    id: z.string().check(z.regex(/^[a-z0-9]{1,24}$/)),
    name,
    also: z.optional(z.array(id)),
    settings: z.record(word, z.boolean()),
    games: z.record(word, Feats),
    path: z.optional(ProgressSchema),
    met: z.optional(z.record(id, name)),
    copied: z.optional(z.record(id, z.string())),
  }),
  saves: z.array(Save),
  /** Their public id online. It signs nobody in, and only helps to tell who they are on the other device. */
  online: z.optional(z.string()),
});

export type PersonFile = Belongings & { readonly online?: string | undefined };

export function fileOf(file: PersonFile): object {
  return { format: FORMAT, ...file };
}

/** What a QR code has room for, beside the address. */
const SHORT_CODE = 1900;

function withRecentAnswers(file: PersonFile, days: number): PersonFile {
  const copy = structuredClone(file);
  for (const feats of Object.values(copy.person.games ?? {})) {
    const answers = Object.entries(feats.answers ?? {});
    const last = Math.max(...answers.map(([key]) => Number.parseInt(key, 10)));
    feats.answers = Object.fromEntries(answers.filter(([key]) => Number.parseInt(key, 10) > last - days));
  }
  return copy;
}

/** It leaves out the answers to older puzzles, if that is what lets it fit a QR code. */
export function codeOf(file: PersonFile): string {
  const whole = pack(file);
  if (whole.length <= SHORT_CODE) return whole;
  const shorter = [14, 7, 2].map((days) => pack(withRecentAnswers(file, days)));
  return shorter.find(({ length }) => length <= SHORT_CODE) ?? whole;
}

/** Deflated, after a checksum of four bytes. */
function pack(file: PersonFile): string {
  const packed = deflateSync(strToU8(JSON.stringify(fileOf(file))), { level: 9 });
  return toBase64url(new Uint8Array([...checksumOf(packed), ...packed]));
}

function checksumOf(bytes: Uint8Array): number[] {
  const sum = crc32(bytes);
  return [24, 16, 8, 0].map((shift) => (sum >>> shift) & 255);
}

const TOO_LARGE = msg("That is too large to be a copy of a player.");
const DAMAGED = msg("That copy is damaged or cut short. Make a new one, and take all of it.");

export function codeIn(text: string): string | undefined {
  return /[#?&]person=([\w-]*)/.exec(text)?.[1];
}

function unpack(code: string): Result<string> {
  try {
    const bytes = fromBase64url(code);
    const packed = bytes.subarray(4);
    if (`${checksumOf(packed)}` !== `${bytes.subarray(0, 4)}`) return fail("damaged", DAMAGED);
    // What does not fit is cut off, so a small code cannot fill the memory.
    return ok(strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_FILE_BYTES + 1) })));
  } catch {
    return fail("damaged", DAMAGED);
  }
}

function parse(text: string): Result<PersonFile> {
  if (text.length > MAX_FILE_BYTES) return fail("too-large", TOO_LARGE);
  const format = /"format":\s*"(brink-person\/\w*)"/.exec(text)?.[1];
  if (!format)
    return fail("other", msg("That is no copy of a player. Choose the file, or paste the link, that Brink made."));
  if (format !== FORMAT) return fail("newer", msg("A newer version of Brink made that copy. Open it there."));
  try {
    return ok(PersonFile.parse(JSON.parse(text)) as PersonFile);
  } catch {
    return fail("damaged", DAMAGED);
  }
}

/** Reads a file's text, or any text with a link in it. An e-mail may have wrapped the link over several lines. */
export function readPersonFile(text: string): Result<PersonFile> {
  if (text.length > MAX_FILE_BYTES) return fail("too-large", TOO_LARGE);
  const pieces = /^\s*\{/.test(text) ? undefined : /[#?&]person=([\w\s>-]*)/.exec(text)?.[1]?.split(/[\s>]+/, 500);
  if (!pieces) return parse(text);
  // Words may follow the link, so the checksum says where it ends.
  const unpacked = pieces.map((_, last) => unpack(pieces.slice(0, last + 1).join(""))).find((each) => each.ok);
  return unpacked?.ok ? parse(unpacked.value) : fail("damaged", DAMAGED);
}
