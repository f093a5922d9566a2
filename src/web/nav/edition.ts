// The build folds these constants, and leaves out what they rule out.

export const IN_ONE_FILE: boolean = import.meta.env.MODE === "file";

export const HAS_SERVER: boolean = import.meta.env.MODE !== "site" && !IN_ONE_FILE;

/** The app is fetched from a host, which may come to have a newer one. */
export const INSTALLS: boolean = import.meta.env.PROD && !IN_ONE_FILE;
