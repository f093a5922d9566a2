// The host's part in teaching, as at the GM's desk.

import type { HostedClass } from "../api/teachers.ts";
import { dayInText, lastDayBefore } from "../core/calendar.ts";
import { dayOf } from "../core/days.ts";
import { RECOVERY_LINK_DAYS, TEACHER_INVITATION_DAYS } from "../people/lifetimes.ts";
import { parseName } from "../people/names.ts";
import { foldText, MAX_REASON_LENGTH, parseLine } from "../people/text.ts";
import { hostedClass, invitedTeacher } from "../server/views/teachers.ts";
import { inMegabytes } from "../store/disk.ts";
import { type ClassOrder, deleteAsHost, type HostsAct, hostedClasses, recoverAsHost } from "../store/hosted-classes.ts";
import type { Store } from "../store/store.ts";
import {
  inviteTeacher,
  listInvitations,
  MAX_INVITED_TEACHERS,
  withdrawInvitation,
} from "../store/teacher-invitations.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { usable } from "./game-input.ts";
import { siteAddress } from "./links.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

type Listing = StoreOptions & { readonly json?: boolean };
type Acting = StoreOptions & { readonly reason: string };

async function print(options: StoreOptions, work: (store: Store) => Promise<string>): Promise<void> {
  console.log(await withStore(options, work, { mustExist: true }));
}

export function listTeachers(options: Listing): Promise<void> {
  return print(options, async ({ db }) => {
    const teachers = (await listInvitations(db)).map((row) => invitedTeacher(row, Date.now()));
    if (options.json) return JSON.stringify({ teachers });
    return teachers.map(({ id, name, status }) => [id, status, name].join("\t")).join("\n") || "Nobody is invited.";
  });
}

export function invite(typed: string, options: StoreOptions): Promise<void> {
  const name = usable(parseName(typed));
  return print(options, async (store) => {
    const path = await store.write((transaction) => inviteTeacher(transaction, name, null, Date.now()));
    if (!path) throw new Exit(1, `A site has at most ${MAX_INVITED_TEACHERS} invited teachers. Withdraw one first.`);
    const link = (await siteAddress(store.db)) + path;
    return `This link lets ${name} start classes. It works once, within ${TEACHER_INVITATION_DAYS} days: ${link}`;
  });
}

export function withdraw(typed: string, options: StoreOptions): Promise<void> {
  return print(options, async (store) => {
    const all = await listInvitations(store.db);
    const [meant, another] = all.filter(({ id, name }) => id === typed || foldText(name) === foldText(typed));
    if (!meant || another)
      throw new Exit(
        2,
        `${another ? "More than one teacher" : "Nobody"} is invited as that. Give an id from the list.`,
      );
    await store.write((transaction) => withdrawInvitation(transaction, meant.id, null, Date.now()));
    const done = meant.key_hash
      ? `${meant.name} is no longer invited. Their classes go on.`
      : "That link no longer works.";
    const isListed = (await listInvitations(store.db)).some(({ name }) => foldText(name) === foldText(meant.name));
    return isListed ? `${done} Another invitation in that name remains.` : done;
  });
}

function lineOf({ id, name, teacher, pupils, bytes, createdAt, expiresAt, lastDay }: HostedClass): string {
  const dates = `${dayInText(dayOf(new Date(createdAt)))} to ${lastDay ?? lastDayBefore(new Date(expiresAt), new Date())}`;
  return [
    id,
    dates,
    counted(pupils, "pupil"),
    inMegabytes(bytes),
    name ?? "(no name)",
    ...(teacher ? [teacher] : []),
  ].join("\t");
}

export function listClasses(options: Listing & { readonly by: ClassOrder }): Promise<void> {
  return print(options, async ({ db }) => {
    const classes = (await hostedClasses(db, options.by, Date.now(), 2 ** 31 - 1)).map(hostedClass);
    return options.json ? JSON.stringify({ classes }) : classes.map(lineOf).join("\n") || "There are no classes.";
  });
}

function actOn(id: string, { reason }: Acting): HostsAct {
  const reference = id.trim().toLowerCase();
  return { reference, by: null, reason: usable(parseLine(reason, "reason", MAX_REASON_LENGTH)), at: Date.now() };
}

const noSuchClass = (): Exit => new Exit(2, "There is no such class. Give an id from brink classes list.");

export function deleteClass(id: string, options: Acting): Promise<void> {
  const act = actOn(id, options);
  return print(options, async (store) => {
    const row = await store.write((transaction, notify) => deleteAsHost(transaction, act, notify));
    if (!row) throw noSuchClass();
    await store.scrub();
    return `Deleted ${row.name ?? "the class"}, with its ${counted(row.size, "pupil")} and their work.`;
  });
}

export function recover(id: string, options: Acting): Promise<void> {
  const act = actOn(id, options);
  return print(options, async (store) => {
    const path = await store.write((transaction) => recoverAsHost(transaction, act));
    if (!path) throw noSuchClass();
    const about = `It works once, within ${RECOVERY_LINK_DAYS} days, opens all her classes and ends her old key`;
    return `Give this link to the class's teacher alone. ${about}: ${await siteAddress(store.db)}${path}`;
  });
}
