// The limits on letting colleagues into a class.

/** With the links that nobody has used yet. */
export const MAX_COLLEAGUES = 10;
export const COLLEAGUE_LINK_DAYS = 7;
