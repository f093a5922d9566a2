/** Ends a command with one line: status 1 when a check or the job failed, 2 for bad usage or unreadable input. */
export class Exit extends Error {
  readonly status: 1 | 2;

  constructor(status: 1 | 2, message: string) {
    super(message);
    this.status = status;
  }
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of that path is a file",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** A failed system call as one line. Any other error comes back as it is. */
export function fileFailure(error: unknown, status: 1 | 2, what: string): unknown {
  const { syscall, code = "" } = error as NodeJS.ErrnoException;
  return syscall ? new Exit(status, `${what}: ${FILE_FAULTS[code] ?? code}.`) : error;
}
