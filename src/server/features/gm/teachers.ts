// The GMs' part in teaching: who may start classes, and the classes that the site holds.
import { ROUTES } from "../../../api/routes.ts";
import { message } from "../../../core/message.ts";
import { deleteAsHost, hostedClasses, recoverAsHost } from "../../../store/hosted-classes.ts";
import {
  inviteTeacher,
  listInvitations,
  MAX_INVITED_TEACHERS,
  withdrawInvitation,
} from "../../../store/teacher-invitations.ts";
import { found, notFound, Problem } from "../../base/problems.ts";
import { publicUrlOf } from "../../http/base-path.ts";
import { PAGE_LENGTH, pageOf } from "../../http/paging.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { hostedClass, invitedTeacher } from "../../views/teachers.ts";

export function hostingRoutes(app: App, services: Services): void {
  const { store, now } = services;

  serve(app, ROUTES.listTeachers, {}, async () => ({
    teachers: (await listInvitations(store.db)).map((row) => invitedTeacher(row, now())),
  }));

  serve(app, ROUTES.inviteTeacher, {}, async (request) => {
    const path = await request.caller.write((transaction, _, gm) =>
      inviteTeacher(transaction, request.body.name, gm.id, now()),
    );
    if (!path) throw new Problem(409, "too-many-teachers", message("too-many-teachers", { max: MAX_INVITED_TEACHERS }));
    return { link: publicUrlOf(request, services) + path };
  });

  serve(app, ROUTES.withdrawTeacher, {}, async ({ caller, params }) => {
    if (await caller.write((transaction, _, gm) => withdrawInvitation(transaction, params.id, gm.id, now()))) return {};
    throw notFound("thing");
  });

  serve(app, ROUTES.listHostedClasses, {}, async ({ query: { by, cursor } }) => {
    const read = await hostedClasses(store.db, by, now(), PAGE_LENGTH + 1, cursor);
    const { rows, next } = pageOf(read, () => String(cursor + PAGE_LENGTH));
    return { classes: rows.map(hostedClass), next };
  });

  serve(app, ROUTES.deleteHostedClass, {}, async ({ caller, params, body }) => {
    const deleted = await caller.write((transaction, notify, gm) =>
      deleteAsHost(transaction, { reference: params.id, by: gm.id, reason: body.reason, at: now() }, notify),
    );
    found(deleted, "class");
    await store.scrub();
    return {};
  });

  serve(app, ROUTES.recoverKey, {}, async (request) => {
    const { caller, params, body } = request;
    const path = await caller.write((transaction, _, gm) =>
      recoverAsHost(transaction, { reference: params.id, by: gm.id, reason: body.reason, at: now() }),
    );
    return { link: publicUrlOf(request, services) + found(path, "class") };
  });
}
