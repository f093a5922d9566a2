/** The edition for a plain file host. The build folds these constants, and leaves out what they rule out. */
export const ON_FILE_HOST: boolean = import.meta.env.MODE === "site";

export const IN_ONE_FILE: boolean = import.meta.env.MODE === "file";

export const HAS_SERVER: boolean = !ON_FILE_HOST && !IN_ONE_FILE;
