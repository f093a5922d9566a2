// How the app's code is cut into files. A browser asks for six at a time, and on a slow network each round of requests
// takes longer than the bytes in it. So a page has few files, and children's pages have the fewest.
import type { Rolldown } from "vite";

/** A group takes its modules with all that they import, less what an earlier group has taken. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  // The table of pages and a pupil's own. A board's menu loads this too, so the coach is there when it is ticked.
  { name: "pages", test: /[\\/](app[\\/](pages|school)|classroom[\\/]pupil[\\/].+|board[\\/]coach)\.tsx?$/ },
  { name: "path", test: /[\\/]features[\\/]path[\\/]/ },
  { name: "shared", minShareCount: 4, maxModuleSize: 20_000 },
];
