/** The server's refusals, and what it tells a forum or chat. */
export const PROBLEMS = {};
