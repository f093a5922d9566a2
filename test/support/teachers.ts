import { range } from "../../src/core/lists.ts";

/** Unused invitations, stored directly since the route allows only 60 a minute. */
export function inviteTeachers(db, count) {
  const row = (each) => ({ id: `t${each}`, name: `Teacher ${each}`, code_hash: `${each}`, expires_at: 2e12 });
  return db.insertInto("teacher_invitations").values(range(count).map(row)).execute();
}
