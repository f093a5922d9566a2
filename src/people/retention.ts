// How long a server keeps things. Its privacy page states these.

/** What has been erased is gone from the server's own backups within this many days. */
export const BACKUP_DAYS = 7;
