/** Whom a site is for: anyone, a school's pupils and teachers, or a forum's members. */
export const SITE_KINDS = ["open", "school", "community"] as const;

export type SiteKind = (typeof SITE_KINDS)[number];
