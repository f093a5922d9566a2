import { HAS_SERVER } from "../../../nav/edition.ts";
import { useModule } from "../../../ui/use-module.ts";

type OwnClasses = typeof import("./my-classes.tsx");

const load = (): Promise<OwnClasses> => import("./my-classes.tsx");

/** What shows a teacher's classes on a page that also works with no server. Those editions leave it out. */
export function useOwnClasses(): OwnClasses | undefined {
  return useModule(HAS_SERVER ? load : undefined).value;
}

type DeviceClasses = typeof import("./no-server/class-list.tsx");

const loadForDevice = (): Promise<DeviceClasses> => import("./no-server/class-list.tsx");

/** What those editions have in its place. */
export function useDeviceClasses(): DeviceClasses | undefined {
  return useModule(HAS_SERVER ? undefined : loadForDevice).value;
}
