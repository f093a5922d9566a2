// What a site's host has of its teachers and classes.

import { z } from "zod";
import { ShownDay } from "./days.ts";
import { Name, Next, Reason, Time } from "./fields.ts";

export const NewTeacher = z.strictObject({ name: Name.describe("For the GMs' list, and the teacher herself") });
export const TeachersLink = z.object({ link: z.string().describe("It works once") });

export const InvitedTeachers = z.object({
  teachers: z.array(z.object({ id: z.string(), name: z.string(), status: z.enum(["invited", "expired", "accepted"]) })),
});

export const HostedQuery = z.object({
  by: z.enum(["date", "size"]).default("date").describe("The newest or the largest first"),
  cursor: z.coerce.number().int().min(0).max(1e9).default(0).describe("The `next` of an earlier page"),
});

export const HostedClasses = z.object({
  classes: z.array(
    z.object({
      id: z.string().describe("For the GMs' routes alone. It is not the id by which a pupil joins"),
      name: z.string().nullable(),
      teacher: z.string().nullable().describe("The name under which she was invited"),
      pupils: z.int(),
      bytes: z.int().describe("What its earlier lessons and its homework take"),
      createdAt: Time,
      expiresAt: Time,
      lastDay: ShownDay,
    }),
  ),
  next: Next,
});

export const ClassAct = z.strictObject({ reason: Reason });

export type InvitedTeacher = z.infer<typeof InvitedTeachers>["teachers"][number];
export type HostedClass = z.infer<typeof HostedClasses>["classes"][number];
