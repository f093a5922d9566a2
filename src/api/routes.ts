import { z } from "zod";
import { GameRecord, RollerRecord } from "../records/format.ts";
import { ArchivedRoll, FaceCounts, FaceQuery, RollFilters, RollList, RollQuery } from "./archive.ts";
import {
  Answering,
  Arriving,
  Card,
  CardShown,
  Choosing,
  ClassCode,
  ClassCsv,
  ClassKey,
  CsvStyle,
  ForPupil,
  Handover,
  IdOnly,
  Joining,
  Marked,
  NewClass,
  PairAnswering,
  PairMove,
  PupilKey,
  PupilSignIn,
  PupilStatus,
  PupilView,
  ResultsQuery,
  Stuck,
  TeacherView,
  Teaching,
} from "./classes.ts";
import { ByColleague, ColleagueLink, Colleagues, NewColleague } from "./colleagues.ts";
import {
  Claim,
  Closing,
  Endpoint,
  Hiding,
  Import,
  Invitations,
  Inviting,
  Jacks,
  MemberPage,
  NewLine,
  NewOrders,
  NewSeason,
  NewTitle,
  Orders,
  PublicKey,
  Seasons,
  SeasonTable,
  Sheet,
  Site,
  SiteChange,
  Subscription,
  Talk,
} from "./community.ts";
import { ById, Done, Nothing, Older, Person } from "./fields.ts";
import {
  AutoApproval,
  ByName,
  CallClosing,
  Desk,
  GmLog,
  Moderated,
  NewCall,
  NewIntervention,
  NewModeration,
  Waiting,
} from "./gm.ts";
import {
  JoinAnswer,
  JoinLinkState,
  JoinOffer,
  JoinRequestState,
  MadeJoinLink,
  MadeJoinRequest,
  NewJoinLink,
  NewJoinRequest,
} from "./joining.ts";
import {
  Availability,
  BrowserAccounts,
  Credentials,
  CurrentPassword,
  GamePage,
  Leaderboard,
  Ledger,
  LinkCode,
  LinkOwner,
  NewHoliday,
  NewPassword,
  NewPlayer,
  Profile,
  Seeking,
  Session,
  SignInLink,
  WhoAmI,
} from "./players.ts";
import { ByRoll, NewRoll, RollAndNeighbours, Standing } from "./roller.ts";
import { Status } from "./status.ts";
import {
  KeptSeat,
  Lobby,
  Move,
  NewBot,
  NewCut,
  NewTable,
  Rematch,
  Since,
  Sitting,
  TableList,
  TableNews,
  TableView,
} from "./tables.ts";
import { ClassAct, HostedClasses, HostedQuery, InvitedTeachers, NewTeacher, TeachersLink } from "./teachers.ts";
import {
  ByLesson,
  ByPupil,
  Cards,
  ClassDesk,
  HomeworkStep,
  HomeworkSum,
  HomeworkView,
  Keeping,
  KeyAct,
  MyClasses,
  NewDeadline,
  NewHomework,
  Outcomes,
  PupilReport,
  Report,
  TeachersKey,
} from "./term.ts";
import { NewTournament, TournamentList, TournamentView } from "./tournaments.ts";

/**
 * `account` lets a suspended player in, and `optional` only notes which player is calling. A class has tokens of its own,
 * which a `visitor` need not have yet. A `keyholder` names no class, and may have a teacher's key.
 */
export type Access = "optional" | "account" | "player" | "gm" | "teacher" | "pupil" | "visitor" | "keyholder";

/**
 * What a school's site has of a route that shows people to strangers. `private` is for GMs and the player in its path,
 * and `by-link` for a query that names one table.
 */
export type AtSchool = "absent" | "private" | "by-link";

export interface Route {
  readonly method: "GET" | "POST";
  /** After /api. */
  readonly path: string;
  readonly summary: string;
  readonly access?: Access;
  readonly atSchool?: AtSchool;
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly answer?: z.core.$ZodType;
  /** For an answer that is not one piece of JSON. */
  readonly form?: "csv" | "json-file" | "socket";
}

type Details = Omit<Route, "method" | "path" | "summary">;

type Declared<Base, Path extends string, Given> = Readonly<
  Given & Omit<Base & { path: Path; summary: string } & IdIn<Path>, keyof Given>
>;
type IdIn<Path> = Path extends `${string}:id${string}` ? { params: typeof ById } : unknown;

/** Makes a way to declare routes that have `base` unless they say otherwise. An `:id` in the path is checked as one. */
function routesLike<const Base extends Partial<Route>>(
  base: Base,
): <Path extends string, const Given extends Details>(
  path: Path,
  summary: string,
  details: Given,
) => Declared<Base, Path, Given> {
  return (path, summary, details) =>
    ({ ...base, path, summary, ...(path.includes(":id") && { params: ById }), ...details }) as never;
}

const get = routesLike({ method: "GET" });
const post = routesLike({ method: "POST", body: Nothing, answer: Done });
/** Of what only a forum has. */
const forumGet = routesLike({ method: "GET", atSchool: "absent" });
const forumPost = routesLike({ method: "POST", atSchool: "absent", body: Nothing, answer: Done });
const Export = RollFilters.extend(CsvStyle.shape);

/** Every route, by its operation id. The server, the browser and the OpenAPI document are all typed from this. */
export const ROUTES = {
  makePlayer: post("/players", "Make a player and sign in", { body: NewPlayer, answer: Session }),
  signIn: post("/sign-in", "Sign in with a password", { body: Credentials, answer: Session }),
  signInByLink: post("/sign-in/link", "Sign in with a one-time link, and end the other sessions and the password", {
    body: SignInLink,
    answer: Session,
  }),
  findLinkOwner: post("/sign-in/link/lookup", "Whom a link would sign in. This does not use it up", {
    body: LinkCode,
    answer: LinkOwner,
  }),
  signOut: post("/sign-out", "End this session", { access: "account" }),
  signOutEverywhere: post("/sign-out/everywhere", "End all my sessions", { access: "account" }),
  readMe: get("/me", "Who is signed in", { access: "optional", answer: WhoAmI }),
  listBrowserAccounts: get("/me/browser", "All who are signed in on this browser", { answer: BrowserAccounts }),
  setPassword: post("/me/password", "Set a password, and end my other sessions", {
    access: "account",
    body: NewPassword,
  }),
  deleteMe: post("/me/deletion", "Delete my account. The name goes, and the rolls stay", {
    access: "account",
    body: CurrentPassword.nullish(),
  }),
  findPlayer: get("/players", "The player of this name", { atSchool: "private", query: ByName, answer: Person }),
  readPlayer: get("/players/:id", "A player", { atSchool: "private", answer: Person }),
  readProfile: get("/players/:id/profile", "A player's standing and results", {
    atSchool: "private",
    access: "optional",
    answer: Profile,
  }),
  readLedger: get("/players/:id/ledger", "How each level came", { atSchool: "private", query: Older, answer: Ledger }),
  listGames: get("/players/:id/tables", "A player's games, once started. Only they see their unlisted ones", {
    atSchool: "private",
    access: "optional",
    query: Older,
    answer: GamePage,
  }),
  readLeaderboard: get("/leaderboard", "The highest levels", { atSchool: "absent", answer: Leaderboard }),
  listJacks: get("/jacks", "The latest DarkhoundJacks that earned a level", { atSchool: "absent", answer: Jacks }),

  readLobby: get("/lobby", "The newest listed tables that are open or in play", { atSchool: "absent", answer: Lobby }),
  listMyTables: get("/me/tables", "My unfinished games, and news of others", { access: "account", answer: TableList }),
  followLists: get("/live", "Says which lists have changed", { access: "optional", form: "socket" }),
  makeTable: post("/tables", "Make a table", { access: "player", body: NewTable, answer: TableView }),
  readTable: get("/tables/:id", "A table", { answer: TableView }),
  readEvents: get("/tables/:id/events", "A table's events after a seq", { query: Since, answer: TableNews }),
  readRecord: get("/tables/:id/record", "A table's record so far", { answer: GameRecord }),
  followTable: get("/tables/:id/live", "A table's events as they happen", {
    access: "optional",
    query: Since,
    form: "socket",
  }),
  sit: post("/tables/:id/seats", "Take the next seat", { access: "player", body: Sitting, answer: TableView }),
  seatBot: post("/tables/:id/bots", "Give the next free seat to a bot", {
    access: "player",
    body: NewBot,
    answer: TableView,
  }),
  freeSeat: post("/tables/:id/free-seat", "Decline a kept seat, or stop keeping one", {
    access: "account",
    body: KeptSeat,
    answer: TableView,
  }),
  leave: post("/tables/:id/leave", "Give up a seat before the start", { access: "account", answer: TableView }),
  move: post("/tables/:id/moves", "Move", { access: "player", body: Move, answer: TableView }),
  cut: post("/tables/:id/cuts", "Make the cut that my seat owes", {
    access: "player",
    body: NewCut,
    answer: TableView,
  }),
  resign: post("/tables/:id/resignation", "Resign", { access: "account", answer: TableView }),
  rematch: post("/tables/:id/rematch", "The rematch's table, made if need be. Each player then sits", {
    access: "player",
    body: Rematch,
    answer: TableView,
  }),

  giveOrders: post("/tables/:id/orders", "Say how my turns are to be played for me", {
    access: "player",
    body: NewOrders,
    answer: Orders,
  }),
  readOrders: get("/tables/:id/orders", "My orders, which nobody else can see", { access: "account", answer: Orders }),
  readTalk: get("/tables/:id/talk", "What has been said at a table, if I may read it", {
    atSchool: "absent",
    access: "optional",
    query: Older,
    answer: Talk,
  }),
  talk: post("/tables/:id/talk", "Say a line", { atSchool: "absent", access: "player", body: NewLine }),
  nameTable: post("/tables/:id/title", "Give a table a title", {
    atSchool: "absent",
    access: "player",
    body: NewTitle,
  }),
  hideTalk: post("/tables/:id/talk/hiding", "Hide a line or a title", { access: "gm", body: Hiding }),

  subscribe: post("/me/push", "Send my notices to this browser, until it signs out", {
    access: "account",
    body: Subscription,
  }),
  unsubscribe: post("/me/push/deletion", "Stop sending them", { access: "account", body: Endpoint }),

  readAvailability: get("/me/availability", "My holiday, and whether I hear of tables that want a player", {
    access: "account",
    answer: Availability,
  }),
  goAway: post("/me/holiday", "Stop my slow clocks from now until a day", {
    access: "player",
    body: NewHoliday,
    answer: Availability,
  }),
  comeBack: post("/me/holiday/end", "End my holiday now", { access: "account", answer: Availability }),
  seek: forumPost("/me/seeking", "Hear of listed tables that want one more player, or stop", {
    access: "account",
    body: Seeking,
    answer: Availability,
  }),

  readKey: get("/key", "The public key that signs this site's records", { answer: PublicKey }),
  readSite: get("/site", "The site's name, kind and switches", { answer: Site }),
  changeSite: post("/gm/site", "Change them", { access: "gm", body: SiteChange, answer: Site }),
  listMembers: get("/gm/members", "Every member, by name", { access: "gm", query: Older, answer: MemberPage }),
  importMembers: post("/gm/members", "Import a sheet of names and levels, whole or not at all", {
    access: "gm",
    body: Sheet,
    answer: Import,
  }),
  inviteAgain: post("/gm/members/invitations", "New links for imported members who have not come", {
    access: "gm",
    body: Inviting,
    answer: Invitations,
  }),

  readJoinLink: forumGet("/gm/join-link", "The link that members join by, without its code", {
    access: "gm",
    answer: JoinLinkState,
  }),
  makeJoinLink: forumPost("/gm/join-link", "Make it, in place of any other", {
    access: "gm",
    body: NewJoinLink,
    answer: MadeJoinLink,
  }),
  endJoinLink: forumPost("/gm/join-link/deletion", "End it. Requests that have come by it still wait", {
    access: "gm",
  }),
  answerJoinRequest: post("/gm/join-requests/:id/answer", "Confirm that a request is its member's, or turn it down", {
    access: "gm",
    body: JoinAnswer,
  }),
  readJoinOffer: forumPost("/joining/lookup", "The names that can be asked for with the link", {
    body: LinkCode,
    answer: JoinOffer,
  }),
  askToJoin: forumPost("/joining/requests", "Ask for an imported name, or a new one", {
    body: NewJoinRequest,
    answer: MadeJoinRequest,
  }),
  readJoinRequest: forumPost("/joining/requests/lookup", "How my request stands", {
    body: LinkCode,
    answer: JoinRequestState,
  }),
  withdrawJoinRequest: forumPost("/joining/requests/deletion", "Take my request back", { body: LinkCode }),

  listTeachers: get("/gm/teachers", "The invited teachers", { access: "gm", answer: InvitedTeachers }),
  inviteTeacher: post("/gm/teachers", "Make a link that lets a teacher start classes", {
    access: "gm",
    body: NewTeacher,
    answer: TeachersLink,
  }),
  withdrawTeacher: post("/gm/teachers/:id/deletion", "Withdraw an invitation. Her classes go on", { access: "gm" }),
  listHostedClasses: get("/gm/classes", "The site's classes, without their pupils or work", {
    access: "gm",
    query: HostedQuery,
    answer: HostedClasses,
  }),
  deleteHostedClass: post("/gm/classes/:id/deletion", "Delete a class and all that it stored", {
    access: "gm",
    body: ClassAct,
  }),
  recoverKey: post(
    "/gm/classes/:id/recovery",
    "Make a link that gives its teacher a new key. She sees that it was made",
    { access: "gm", body: ClassAct, answer: TeachersLink },
  ),

  listSeasons: get("/seasons", "The seasons", { atSchool: "absent", answer: Seasons }),
  readSeason: get("/seasons/:id", "A season's table", { atSchool: "absent", answer: SeasonTable }),
  openSeason: post("/seasons", "Open a season", {
    atSchool: "absent",
    access: "gm",
    body: NewSeason,
    answer: SeasonTable,
  }),
  closeSeason: post("/seasons/:id/closing", "Close a season now. One with no games is deleted", {
    access: "gm",
    body: Closing,
  }),

  listTournaments: forumGet("/tournaments", "The tournaments", { query: Older, answer: TournamentList }),
  readTournament: forumGet("/tournaments/:id", "A tournament's rounds, standings and champion", {
    answer: TournamentView,
  }),
  openTournament: forumPost("/tournaments", "Open a tournament for entries", {
    access: "gm",
    body: NewTournament,
    answer: TournamentView,
  }),
  enterTournament: forumPost("/tournaments/:id/entries", "Enter, or come back in from the next round", {
    access: "player",
    answer: TournamentView,
  }),
  leaveTournament: forumPost("/tournaments/:id/withdrawal", "Withdraw, and forfeit any game of mine there", {
    access: "account",
    answer: TournamentView,
  }),
  startTournament: forumPost("/tournaments/:id/start", "Close the entries, and seat the first round", {
    access: "gm",
    answer: TournamentView,
  }),
  cancelTournament: forumPost("/tournaments/:id/cancellation", "End it with no champion. Games in play go on", {
    access: "gm",
    body: Closing,
    answer: TournamentView,
  }),

  claim: post("/claim", "Become the first GM, with the code printed at the start", {
    access: "player",
    body: Claim,
  }),
  readDesk: get("/gm/desk", "What awaits a GM", { access: "gm", answer: Desk }),
  readStatus: get("/gm/status", "The last backup, the version, the storage used, and anything that is failing", {
    access: "gm",
    answer: Status,
  }),
  countWaiting: get("/gm/waiting", "How much awaits a GM", { access: "gm", answer: Waiting }),
  setAutoApproval: post("/gm/auto-approval", "Approve games as they fill, or stop", {
    access: "gm",
    body: AutoApproval,
  }),
  readLog: get("/gm/log", "Every act of a GM, newest first", { atSchool: "private", query: Older, answer: GmLog }),
  approve: post("/tables/:id/approval", "Approve a game", { access: "gm", answer: TableView }),
  intervene: post("/tables/:id/interventions", "Step in at a table", {
    access: "gm",
    body: NewIntervention,
    answer: TableView,
  }),
  callGm: post("/tables/:id/calls", "Call the GM. Only GMs see the message", { access: "account", body: NewCall }),
  closeCall: post(
    "/tables/:id/calls/close",
    "Mark one player's call as dealt with, or with none named all the table's",
    { access: "gm", body: CallClosing },
  ),
  moderate: post("/players/:id/moderation", "A GM's act on a player", {
    access: "gm",
    body: NewModeration,
    answer: Moderated,
  }),

  listRolls: get("/rolls", "Archived rolls, newest first", { atSchool: "by-link", query: RollQuery, answer: RollList }),
  exportRollsAsCsv: get("/rolls.csv", "Every roll that matches, streamed", {
    atSchool: "by-link",
    query: Export,
    form: "csv",
  }),
  exportRollsAsJson: get("/rolls.json", "Every roll that matches, streamed", {
    atSchool: "by-link",
    query: Export,
    answer: z.array(ArchivedRoll),
    form: "json-file",
  }),
  countFaces: get("/faces", "How often each face has come up", {
    atSchool: "absent",
    query: FaceQuery,
    answer: FaceCounts,
  }),
  readMyRoller: get("/me/roller", "The commitment for my next roll", {
    atSchool: "absent",
    access: "player",
    answer: Standing,
  }),
  roll: post("/rolls", "Roll at the die roller", {
    atSchool: "absent",
    access: "player",
    body: NewRoll,
    answer: RollerRecord,
  }),
  readRoll: get("/players/:id/rolls/:number", "A roll at the die roller, and those around it", {
    atSchool: "private",
    params: ByRoll,
    answer: RollAndNeighbours,
  }),
  readRollRecord: get("/players/:id/rolls/:number/record", "The record of a roll at the die roller", {
    atSchool: "private",
    params: ByRoll,
    answer: RollerRecord,
  }),

  makeClass: post("/classes", "Start a class", { access: "keyholder", body: NewClass, answer: ClassKey }),
  findClass: post("/classes/lookup", "The class with this code", { body: ClassCode, answer: IdOnly }),
  readAsTeacher: get("/classes/:id/teacher", "A class, for its teacher", { access: "teacher", answer: TeacherView }),
  followAsTeacher: get("/classes/:id/teacher/live", "The same, as it changes", { access: "teacher", form: "socket" }),
  readStuck: get("/classes/:id/stuck", "Who is stuck on a sum now", { access: "teacher", answer: Stuck }),
  followStuck: get("/classes/:id/stuck/live", "The same, as it changes", { access: "teacher", form: "socket" }),
  teach: post("/classes/:id/teacher", "Run a class", { access: "teacher", body: Teaching, answer: TeacherView }),
  exportResults: get("/classes/:id/results.csv", "A class's results, for its teacher", {
    access: "teacher",
    query: ResultsQuery,
    form: "csv",
  }),
  deleteClass: post("/classes/:id/deletion", "Delete a class and all that it stored", { access: "teacher" }),
  joinClass: post("/classes/:id/pupils", "Join a class", { access: "visitor", body: Joining, answer: PupilKey }),
  readAsPupil: get("/classes/:id/pupil", "A class, for one pupil", {
    access: "visitor",
    query: ForPupil,
    answer: PupilStatus,
  }),
  followAsPupil: get("/classes/:id/pupil/live", "The same, as it changes", {
    access: "pupil",
    query: ForPupil,
    form: "socket",
  }),
  choose: post("/classes/:id/pupil", "Choose, or change a choice", {
    access: "pupil",
    body: Choosing,
    answer: PupilView,
  }),
  answerSum: post("/classes/:id/pupil/sums", "Give the total after this roll's choice", {
    access: "pupil",
    body: Answering,
    answer: Marked,
  }),
  moveInPair: post("/classes/:id/pupil/pair/moves", "Move in my pair's game, for whichever of us is to play", {
    access: "pupil",
    body: PairMove,
    answer: PupilView,
  }),
  answerPairSum: post("/classes/:id/pupil/pair/sums", "Give the total after a choice in my pair's game", {
    access: "pupil",
    body: PairAnswering,
    answer: Marked,
  }),
  arrive: post("/classes/:id/pupil/arrival", "Come to the lesson in hand", {
    access: "pupil",
    body: Arriving,
    answer: PupilView,
  }),
  depart: post("/classes/:id/pupil/departure", "Leave the lesson in hand", { access: "pupil", body: Arriving }),
  readDoor: get("/classes/:id/door", "The ways into a class from this device", {
    access: "visitor",
    query: ForPupil,
    answer: PupilSignIn,
  }),
  showCard: post("/classes/:id/door/card", "Be the pupil whose card this is", {
    access: "visitor",
    body: Card,
    answer: CardShown,
  }),
  handOver: post("/classes/:id/door/pupil", "Keep a pupil on this device, or take them off it", {
    access: "pupil",
    body: Handover,
  }),

  listMyClasses: get("/classes", "My classes", { access: "keyholder", answer: MyClasses }),
  handleKey: post("/classes/key", "Show, replace, forget or use a teacher's key, or accept a link", {
    access: "keyholder",
    body: KeyAct,
    answer: TeachersKey,
  }),
  keepClass: post("/classes/:id/keeping", "Name a class, or keep it until a date", {
    access: "teacher",
    body: Keeping,
  }),
  listColleagues: get("/classes/:id/colleagues", "Who is let into a class", { access: "teacher", answer: Colleagues }),
  inviteColleague: post("/classes/:id/colleagues", "Make a link that lets one colleague in. For the class's owner", {
    access: "teacher",
    body: NewColleague,
    answer: ColleagueLink,
  }),
  removeColleague: post("/classes/:id/colleagues/:colleague/deletion", "Put a colleague out. For the class's owner", {
    access: "teacher",
    params: ByColleague,
  }),
  readClassDesk: get("/classes/:id/desk", "A class's roster, lessons and homework", {
    access: "teacher",
    answer: ClassDesk,
  }),
  dealCards: post("/classes/:id/cards", "Every pupil's card, made if need be", { access: "teacher", answer: Cards }),
  deleteLesson: post(
    "/classes/:id/lessons/:lesson/deletion",
    "Delete an earlier lesson or homework, with its results",
    { access: "teacher", params: ByLesson },
  ),
  readReport: get("/classes/:id/report", "Who needs help, and with what", { access: "teacher", answer: Report }),
  exportReport: get("/classes/:id/report.csv", "A row for each pupil in each lesson", {
    access: "teacher",
    query: ClassCsv,
    form: "csv",
  }),
  readPupilReport: get("/classes/:id/report/:number", "All that is stored of one pupil's work, and its marks", {
    access: "teacher",
    params: ByPupil,
    answer: PupilReport,
  }),

  setHomework: post("/classes/:id/homework", "Set homework", { access: "teacher", body: NewHomework, answer: IdOnly }),
  moveDeadline: post("/classes/:id/homework/:lesson/due", "Move homework's due date", {
    access: "teacher",
    params: ByLesson,
    body: NewDeadline,
  }),
  readOutcomes: get("/classes/:id/homework/:lesson/outcomes", "Each pupil's skill, before and after practice at it", {
    access: "teacher",
    params: ByLesson,
    answer: Outcomes,
  }),
  readHomework: get("/classes/:id/homework/:lesson", "My homework so far", {
    access: "pupil",
    params: ByLesson,
    query: ForPupil,
    answer: HomeworkView,
  }),
  takeHomeworkStep: post("/classes/:id/homework/:lesson/steps", "Make a choice, or hand in a board", {
    access: "pupil",
    params: ByLesson,
    body: HomeworkStep,
    answer: HomeworkView,
  }),
  answerHomeworkSum: post("/classes/:id/homework/:lesson/sums", "Give the total after the last step", {
    access: "pupil",
    params: ByLesson,
    body: HomeworkSum,
    answer: Marked,
  }),
} satisfies Record<string, Route>;

export type Routes = typeof ROUTES;
