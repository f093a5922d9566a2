import type { HostedClass, InvitedTeacher } from "../../api/teachers.ts";
import { dayEndedAt } from "../../core/calendar.ts";
import { isoTime } from "../../records/make.ts";
import type { HostedClass as Row } from "../../store/hosted-classes.ts";
import type { InvitationRow } from "../../store/schema.ts";

export function invitedTeacher({ id, name, key_hash, expires_at }: InvitationRow, now: number): InvitedTeacher {
  return { id, name, status: key_hash ? "accepted" : expires_at > now ? "invited" : "expired" };
}

export function hostedClass({
  reference,
  name,
  teacher,
  size,
  stored,
  created_at,
  expires_at,
  last_day,
}: Row): HostedClass {
  return {
    id: reference,
    name,
    teacher,
    pupils: size,
    bytes: stored,
    createdAt: isoTime(created_at),
    expiresAt: isoTime(expires_at),
    lastDay: last_day ?? dayEndedAt(expires_at),
  };
}
