import type { ComponentType } from "preact";
import type { PageName } from "../../api/pages.ts";
import { HomePage } from "../home/home-page.tsx";
import { PlayPage } from "../local/play-page.tsx";
import type { PageProps } from "./router.ts";

export type Page = ComponentType<PageProps>;

/** The home page and the boards come with the app. */
export const READY: Partial<Record<PageName, Page>> = { home: HomePage, play: PlayPage };

/** The rest loads when it is needed. */
export const LATER: Record<Exclude<PageName, "home" | "play">, () => Promise<Page>> = {
  rules: async () => (await import("../home/rules-page.tsx")).RulesPage,
  lobby: async () => (await import("../online/lobby-page.tsx")).LobbyPage,
  table: async () => (await import("../online/table-page.tsx")).TablePage,
  tableRolls: async () => (await import("../archive/archive-page.tsx")).ArchivePage,
  archive: async () => (await import("../archive/archive-page.tsx")).ArchivePage,
  desk: async () => (await import("../gm/desk-page.tsx")).DeskPage,
  claim: async () => (await import("../gm/claim-page.tsx")).ClaimPage,
  signIn: async () => (await import("../players/sign-in-page.tsx")).SignInPage,
};
