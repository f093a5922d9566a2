// A device's class as a file, which is also how its browser keeps it. A stored format.
import canonicalize from "canonicalize";
import * as z from "zod/mini";
import { message } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { checkRules } from "../../games/rule-book.ts";
import { RULE_BOOK } from "../../games/target-100/rule-book.ts";
import { parseName } from "../../people/names.ts";
import { parseTitle } from "../assignment.ts";
import { LETTERS } from "../codes.ts";
import { checksumOf } from "../letters.ts";
import { MAX_JOINS } from "../roster.ts";
import { CLASS_LETTERS } from "../work-code.ts";
import { readCard } from "./card.ts";
import { checkReceived } from "./marked.ts";
import { homeworkIn, MAX_PIECES, numberOf, type OwnClass, type OwnHomework, PUPIL_FIELDS } from "./own-class.ts";

const FORMAT = "brink-class/1";

/** Thirty pupils who hand in six rounds with their sums every week store a third of a megabyte a year. */
const MAX_CLASS_BYTES = 2_000_000;
/** A saved file is laid out for people to read, so it is larger than its class. */
export const MAX_FILE_BYTES = 2 * MAX_CLASS_BYTES;

const TOO_LARGE = fail("too-large", message("class-file.too-large", { mb: MAX_FILE_BYTES / 1e6 }));
const DAMAGED = fail("damaged", message("class-file.damaged"));

const time = z.int().check(z.nonnegative(), z.lt(2 ** 47));
const text = (parse: (text: string) => Result<string>): z.ZodMiniString<string> =>
  z.string().check(z.refine((given) => given === "" || parse(given).ok));
const word = z.string().check(z.regex(/^[\w/+-]+$/));
const numbers = z.array(z.number());

const Schema = z.object({
  code: z.string().check(z.regex(new RegExp(`^[${LETTERS}]{${CLASS_LETTERS}}$`))),
  createdAt: time,
  changedAt: time,
  name: text(parseName),
  rules: z.object({ target: z.number(), rolls: z.number(), multipliers: numbers, faces: numbers }),
  pupils: z
    .array(
      z.object({
        number: z.optional(z.int().check(z.nonnegative(), z.lt(MAX_JOINS))),
        label: z.optional(text(parseName)),
        card: z.optional(word),
        removed: z.boolean(),
        erased: z.optional(z.literal(true)),
        addedAt: time,
        changedAt: z.partialRecord(z.enum(PUPIL_FIELDS), time),
      }),
    )
    .check(z.maxLength(MAX_JOINS)),
  homework: z
    .array(
      z.object({
        code: word,
        at: time,
        changedAt: time,
        title: z.optional(text(parseTitle)),
        pupils: z.optional(z.array(z.int())),
        dueAt: time,
        dueDay: z.nullable(z.iso.date()),
        zone: z.nullable(word),
        handIns: z.record(word, z.object({ text: word, receivedAt: time })),
      }),
    )
    .check(z.maxLength(MAX_PIECES)),
  deleted: z.array(word),
});

export interface ClassFile {
  readonly format: string;
  /** Of the class in canonical JSON, so an editor may lay the file out as it likes. */
  readonly checksum: number;
  readonly class: OwnClass;
}

export function fileOf(own: OwnClass): Result<ClassFile> {
  const json = canonicalize(own) ?? "";
  if (new TextEncoder().encode(json).length > MAX_CLASS_BYTES)
    return fail("class-spent", message("class.no-room", { max: MAX_CLASS_BYTES / 1e6 }));
  return ok({ format: FORMAT, checksum: checksumOf(json), class: own });
}

function isSound(own: OwnClass): boolean {
  const numbers = new Map(own.pupils.map((pupil, id) => [`${id}`, numberOf(pupil, id)]));
  const isSoundWork = (homework: OwnHomework): boolean => {
    const record = homeworkIn(homework.code);
    return (
      record.ok &&
      record.value.id === homework.code &&
      Object.entries(homework.handIns).every(
        ([id, received]) => numbers.has(id) && checkReceived(homework, received)?.handIn.pupil === numbers.get(id),
      )
    );
  };
  const isSoundCard = (code: string, id: number): boolean => {
    const card = readCard(own.code, code);
    return card.ok && card.value.pupil === numbers.get(`${id}`);
  };
  return (
    checkRules(RULE_BOOK, own.rules).ok &&
    own.pupils.every(({ card, erased }, id) => erased || isSoundCard(card ?? "", id)) &&
    new Set(own.homework.map(({ code }) => code)).size === own.homework.length &&
    own.homework.every(isSoundWork)
  );
}

export function readClassFile(json: string): Result<ClassFile> {
  if (json.length > MAX_FILE_BYTES) return TOO_LARGE;
  const version = /"format":\s*"brink-class\/(\d+)"/.exec(json)?.[1];
  if (!version) return fail("other", message("class-file.other"));
  if (`brink-class/${version}` !== FORMAT) return fail("newer", message("code.newer"));
  let given: { checksum?: unknown; class?: unknown };
  try {
    given = JSON.parse(json);
  } catch {
    return DAMAGED;
  }
  const own = Schema.safeParse(given.class).data;
  if (!own) return DAMAGED;
  const file = fileOf(own);
  if (!file.ok) return TOO_LARGE;
  return file.value.checksum === given.checksum && isSound(own) ? file : DAMAGED;
}
