import { HAS_SERVER } from "../../../nav/edition.ts";
import type { Keeper } from "./keeper-type.ts";
import { ON_DEVICE } from "./no-server/device-keeper.ts";
import { ON_SERVER } from "./server-keeper.ts";

export const keeper: Keeper = HAS_SERVER ? ON_SERVER : ON_DEVICE;
