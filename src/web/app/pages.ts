import { partFor } from "../../api/page-words.ts";
import type { PageName } from "../../api/pages.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { withWords } from "../ui/language.tsx";
import { NeedsServer } from "./needs-server.tsx";
import type { Page } from "./school.tsx";

type Loader = () => Promise<Page>;

const ON_DEVICE = {
  rules: async () => (await import("../features/home/rules-page.tsx")).RulesPage,
  houseRules: async () => (await import("../features/home/house-rules-page.tsx")).HouseRulesPage,
  puzzle: async () => (await import("../features/puzzles/puzzle-page.tsx")).PuzzlePage,
  path: async () => (await import("../features/path/map-page.tsx")).MapPage,
  stage: async () => (await import("../features/path/stage-page.tsx")).StagePage,
  opening: async () => (await import("../features/path/opening-page.tsx")).OpeningPage,
  grownUps: async () => (await import("../features/path/grown-ups-page.tsx")).GrownUpsPage,
  oracle: async () => (await import("../features/puzzles/oracle-page.tsx")).OraclePage,
  progress: async () => (await import("../features/progress/progress-page.tsx")).ProgressPage,
  review: async () => (await import("../features/analysis/review-page.tsx")).ReviewPage,
  explore: async () => (await import("../features/analysis/explorer-page.tsx")).ExplorerPage,
  strategy: async () => (await import("../features/analysis/strategy-page.tsx")).StrategyPage,
  verify: async () => (await import("../features/archive/verify-page.tsx")).VerifyPage,
  privacy: async () => (await import("../features/privacy/privacy-page.tsx")).PrivacyPage,
  teach: async () => (await import("../features/classroom/teacher/teach-page.tsx")).TeachPage,
  projector: async () => (await import("../features/classroom/paper/projector-page.tsx")).ProjectorPage,
  sheet: async () => (await import("../features/classroom/paper/sheet-page.tsx")).SheetPage,
  practiceSheet: async () => (await import("../features/classroom/paper/practice-sheet-page.tsx")).PracticeSheetPage,
  cards: async () => (await import("../features/classroom/teacher/cards-page.tsx")).CardsPage,
  report: async () => (await import("../features/classroom/teacher/report-page.tsx")).ReportPage,
  pupilReport: async () => (await import("../features/classroom/teacher/pupil-report-page.tsx")).PupilReportPage,
  notes: async () => (await import("../features/classroom/teacher/notes-page.tsx")).NotesPage,
  lessonPlan: async () => (await import("../features/classroom/teacher/plan-page.tsx")).PlanPage,
} satisfies Partial<Record<PageName, Loader>>;

async function atSchool(rule: "absent" | "for-gms", load: Loader): Promise<Page> {
  const [{ closedAtSchool }, Open] = await Promise.all([import("./school.tsx"), load()]);
  return closedAtSchool(Open, rule === "for-gms");
}

const ON_SERVER: Record<Exclude<PageName, "play" | keyof typeof ON_DEVICE>, Loader> = {
  home: async () => (await import("../features/home/site-home.tsx")).SiteHome,
  lobby: async () => (await import("../features/online/lobby-page.tsx")).LobbyPage,
  table: async () => (await import("../features/online/table-page.tsx")).TablePage,
  tableRolls: async () => (await import("../features/archive/archive-page.tsx")).ArchivePage,
  archive: () => atSchool("absent", async () => (await import("../features/archive/archive-page.tsx")).ArchivePage),
  tableRoll: async () => (await import("../features/online/table-roll-page.tsx")).TableRollPage,
  replay: async () => (await import("../features/online/replay-page.tsx")).ReplayPage,
  faces: () => atSchool("absent", async () => (await import("../features/archive/faces-page.tsx")).FacesPage),
  roller: () => atSchool("absent", async () => (await import("../features/roller/roller-page.tsx")).RollerPage),
  rollerRoll: () => atSchool("for-gms", async () => (await import("../features/roller/roll-page.tsx")).RollerRollPage),
  profile: () => atSchool("for-gms", async () => (await import("../features/players/profile-page.tsx")).ProfilePage),
  leaderboard: () =>
    atSchool("absent", async () => (await import("../features/players/leaderboard-page.tsx")).LeaderboardPage),
  tournaments: () =>
    atSchool("absent", async () => (await import("../features/tournaments/tournaments-page.tsx")).TournamentsPage),
  tournament: () =>
    atSchool("absent", async () => (await import("../features/tournaments/tournament-page.tsx")).TournamentPage),
  welcome: () => atSchool("absent", async () => (await import("../features/players/welcome-page.tsx")).WelcomePage),
  account: async () => (await import("../features/players/account-page.tsx")).AccountPage,
  log: () => atSchool("for-gms", async () => (await import("../features/gm/log-page.tsx")).LogPage),
  classroom: async () => (await import("../features/classroom/teacher/class-page.tsx")).ClassPage,
  join: async () => (await import("../features/classroom/pupil/join-page.tsx")).JoinPage,
  pupil: async () => (await import("../features/classroom/pupil/pupil-page.tsx")).PupilPage,
  homework: async () => (await import("../features/classroom/pupil/homework-page.tsx")).HomeworkPage,
  classDesk: async () => (await import("../features/classroom/teacher/desk-page.tsx")).ClassDeskPage,
  teachersKey: async () => (await import("../features/classroom/teacher/key-page.tsx")).KeyPage,
  desk: async () => (await import("../features/gm/desk-page.tsx")).DeskPage,
  members: async () => (await import("../features/gm/members-page.tsx")).MembersPage,
  hostedClasses: async () => (await import("../features/gm/classes-page.tsx")).HostedClassesPage,
  settings: async () => (await import("../features/gm/settings-page.tsx")).SettingsPage,
  claim: async () => (await import("../features/gm/claim-page.tsx")).ClaimPage,
  signIn: async () => (await import("../features/players/sign-in-page.tsx")).SignInPage,
};

/** A class that lives on its teacher's device has pages of its own at these paths. */
const WITHOUT_SERVER = {
  classDesk: async () => (await import("../features/classroom/teacher/no-server/desk-page.tsx")).DeviceDeskPage,
  classroom: async () => (await import("../features/classroom/teacher/no-server/code-page.tsx")).CodePage,
  join: async () => (await import("../features/classroom/pupil/no-server/work-page.tsx")).WorkPage,
} satisfies Partial<Record<PageName, Loader>>;

const LOADERS: Partial<Record<PageName, Loader>> = { ...ON_DEVICE, ...(HAS_SERVER ? ON_SERVER : WITHOUT_SERVER) };

export async function loadPage(name: PageName): Promise<Page> {
  return withWords(LOADERS[name]?.() ?? Promise.resolve(NeedsServer), partFor(name));
}
