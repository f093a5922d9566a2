/** The database cannot be reached or written just now. Trying again later may work. */
export class StoreUnavailable extends Error {
  /** Nothing was written, and only another transaction was in the way. */
  readonly retryable: boolean;

  constructor(cause: unknown, retryable = false) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code, { cause });
    this.retryable = retryable;
  }
}

/** The database cannot be used, for a reason that the message gives in one line. */
export class StoreRefused extends Error {}

/** A command that only reads was pointed at a database that Brink has never used. */
export class StoreMissing extends Error {}
