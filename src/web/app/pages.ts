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
  review: async () => (await import("../analysis/review-page.tsx")).ReviewPage,
  explore: async () => (await import("../analysis/explorer-page.tsx")).ExplorerPage,
  strategy: async () => (await import("../analysis/strategy-page.tsx")).StrategyPage,
  lobby: async () => (await import("../online/lobby-page.tsx")).LobbyPage,
  table: async () => (await import("../online/table-page.tsx")).TablePage,
  tableRolls: async () => (await import("../archive/archive-page.tsx")).ArchivePage,
  archive: async () => (await import("../archive/archive-page.tsx")).ArchivePage,
  tableRoll: async () => (await import("../archive/table-roll-page.tsx")).TableRollPage,
  replay: async () => (await import("../archive/replay-page.tsx")).ReplayPage,
  faces: async () => (await import("../archive/faces-page.tsx")).FacesPage,
  verify: async () => (await import("../archive/verify-page.tsx")).VerifyPage,
  roller: async () => (await import("../roller/roller-page.tsx")).RollerPage,
  rollerRoll: async () => (await import("../roller/roll-page.tsx")).RollerRollPage,
  profile: async () => (await import("../players/profile-page.tsx")).ProfilePage,
  leaderboard: async () => (await import("../players/leaderboard-page.tsx")).LeaderboardPage,
  account: async () => (await import("../players/account-page.tsx")).AccountPage,
  log: async () => (await import("../gm/log-page.tsx")).LogPage,
  teach: async () => (await import("../classroom/teach-page.tsx")).TeachPage,
  classroom: async () => (await import("../classroom/class-page.tsx")).ClassPage,
  join: async () => (await import("../classroom/join-page.tsx")).JoinPage,
  pupil: async () => (await import("../classroom/join-page.tsx")).PupilPage,
  projector: async () => (await import("../classroom/projector-page.tsx")).ProjectorPage,
  sheet: async () => (await import("../classroom/sheet-page.tsx")).SheetPage,
  desk: async () => (await import("../gm/desk-page.tsx")).DeskPage,
  claim: async () => (await import("../gm/claim-page.tsx")).ClaimPage,
  signIn: async () => (await import("../players/sign-in-page.tsx")).SignInPage,
};
