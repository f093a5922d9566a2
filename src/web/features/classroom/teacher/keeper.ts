// The editions with no server are built with no-server/keeper.ts in its place, so that each has only its own.
export { keeper } from "./server-keeper.ts";
