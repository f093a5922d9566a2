/** The database cannot be reached or written just now. Trying again later may work. */
export class StoreUnavailable extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message || cause.name : String(cause), { cause });
  }
}

/** The database cannot be used, for a reason that the message gives in one line. */
export class StoreRefused extends Error {}
