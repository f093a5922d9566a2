// How long a server keeps things. The privacy page states those that are in days.

export const NEW_CLASS_DAYS = 30;
/** Longer than any class is kept, so that a key outlasts the summer. */
export const TEACHERS_KEY_DAYS = 400;
export const TEACHER_INVITATION_DAYS = 30;
export const RECOVERY_LINK_DAYS = 7;
/** What has been erased is gone from the server's own backups within this many days. */
export const BACKUP_DAYS = 7;

/** A request to join that no GM has answered. */
export const JOIN_REQUEST_DAYS = 30;

export const IDEMPOTENCY_KEY_MS = 10 * 60_000;
