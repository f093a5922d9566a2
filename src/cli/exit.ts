/** Ends a command with one line: status 1 when a check or the job failed, 2 for bad usage or unreadable input. */
export class Exit extends Error {
  readonly status: 1 | 2;

  constructor(status: 1 | 2, message: string) {
    super(message);
    this.status = status;
  }
}
