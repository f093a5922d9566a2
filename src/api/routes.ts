import { z } from "zod";
import { GameRecord, RollerRecord } from "../records/format.ts";
import { ArchivedRoll, FaceCounts, FaceQuery, RollFilters, RollList, RollQuery } from "./archive.ts";
import {
  Answering,
  Arriving,
  Card,
  Choosing,
  ClassCode,
  ClassDoor,
  ClassKey,
  CsvStyle,
  Door,
  Handover,
  Joining,
  Marked,
  NewClass,
  PupilStatus,
  PupilView,
  ResultsQuery,
  TeacherView,
  Teaching,
} from "./classes.ts";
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
  Credentials,
  GamePage,
  Leaderboard,
  Ledger,
  LinkCode,
  NewPassword,
  NewPlayer,
  Profile,
  Session,
  WhoAmI,
} from "./players.ts";
import { ByRoll, NewRoll, RollAndNeighbours, Standing } from "./roller.ts";
import { KeptSeat, Lobby, Move, NewBot, NewTable, Since, Sitting, TableList, TableNews, TableView } from "./tables.ts";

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
  NewHomework,
  PupilReport,
  Report,
  ReportQuery,
  TeachersKey,
} from "./term.ts";

/**
 * `account` lets a suspended player in, and `optional` only notes who is calling. A class has keys of its own, and a
 * `visitor` need not have one yet.
 */
export type Access = "optional" | "account" | "player" | "gm" | "teacher" | "pupil" | "visitor";

export interface Route {
  readonly method: "GET" | "POST";
  /** After /api. */
  readonly path: string;
  readonly summary: string;
  readonly access?: Access;
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly answer?: z.core.$ZodType;
  /** For an answer that is not one piece of JSON. */
  readonly form?: "csv" | "json-file" | "socket";
}

const [GET, POST] = [{ method: "GET" }, { method: "POST" }] as const;
const [READ, WRITE] = [
  { ...GET, params: ById },
  { ...POST, params: ById },
] as const;
const AT_TABLE = { ...WRITE, answer: TableView } as const;
const SOCKET = { ...READ, form: "socket" } as const;
const [FOR_TEACHER, BY_TEACHER] = [
  { ...READ, access: "teacher" },
  { ...WRITE, access: "teacher" },
] as const;
const AT_HOMEWORK = { params: ByLesson, access: "pupil" } as const;
const Export = RollFilters.extend(CsvStyle.shape);

/** Every route, by its operation id. The server, the browser and the OpenAPI document are all typed from this. */
export const ROUTES = {
  makePlayer: { ...POST, path: "/players", summary: "Make a player and sign in", body: NewPlayer, answer: Session },
  signIn: { ...POST, path: "/sign-in", summary: "Sign in with a password", body: Credentials, answer: Session },
  signInByLink: {
    ...POST,
    path: "/sign-in/link",
    summary: "Sign in with the code of a one-time link",
    body: LinkCode,
    answer: Session,
  },
  signOut: { ...POST, path: "/sign-out", summary: "End this session", access: "account", body: Nothing, answer: Done },
  signOutEverywhere: {
    ...POST,
    path: "/sign-out/everywhere",
    summary: "End all my sessions",
    access: "account",
    body: Nothing,
    answer: Done,
  },
  readMe: { ...GET, path: "/me", summary: "Who is signed in", access: "optional", answer: WhoAmI },
  setPassword: {
    ...POST,
    path: "/me/password",
    summary: "Set a password, and end my other sessions",
    access: "account",
    body: NewPassword,
    answer: Done,
  },
  deleteMe: {
    ...POST,
    path: "/me/deletion",
    summary: "Delete my account. The name goes, and the rolls stay",
    access: "account",
    body: Nothing,
    answer: Done,
  },
  findPlayer: { ...GET, path: "/players", summary: "The player of this name", query: ByName, answer: Person },
  readPlayer: { ...READ, path: "/players/:id", summary: "A player", answer: Person },
  readProfile: {
    ...READ,
    path: "/players/:id/profile",
    summary: "A player's standing and results",
    access: "optional",
    answer: Profile,
  },
  readLedger: { ...READ, path: "/players/:id/ledger", summary: "How each level came", query: Older, answer: Ledger },
  listGames: {
    ...READ,
    path: "/players/:id/tables",
    summary: "A player's games, once started. Only they see their unlisted ones",
    access: "optional",
    query: Older,
    answer: GamePage,
  },
  readLeaderboard: { ...GET, path: "/leaderboard", summary: "The highest levels", answer: Leaderboard },

  readLobby: { ...GET, path: "/lobby", summary: "The newest listed tables that are open or in play", answer: Lobby },
  listMyTables: {
    ...GET,
    path: "/me/tables",
    summary: "My unfinished games, and news of others",
    access: "account",
    answer: TableList,
  },
  followLists: { ...GET, path: "/live", summary: "Says which lists have changed", access: "optional", form: "socket" },
  makeTable: { ...POST, path: "/tables", summary: "Make a table", access: "player", body: NewTable, answer: TableView },
  readTable: { ...READ, path: "/tables/:id", summary: "A table", answer: TableView },
  readEvents: {
    ...READ,
    path: "/tables/:id/events",
    summary: "A table's events after a seq",
    query: Since,
    answer: TableNews,
  },
  readRecord: { ...READ, path: "/tables/:id/record", summary: "A table's record so far", answer: GameRecord },
  followTable: {
    ...SOCKET,
    path: "/tables/:id/live",
    summary: "A table's events as they happen",
    access: "optional",
    query: Since,
  },
  sit: { ...AT_TABLE, path: "/tables/:id/seats", summary: "Take the next seat", access: "player", body: Sitting },
  seatBot: {
    ...AT_TABLE,
    path: "/tables/:id/bots",
    summary: "Give the next free seat to a bot",
    access: "player",
    body: NewBot,
  },
  freeSeat: {
    ...AT_TABLE,
    path: "/tables/:id/free-seat",
    summary: "Decline a kept seat, or stop keeping one",
    access: "account",
    body: KeptSeat,
  },
  leave: {
    ...AT_TABLE,
    path: "/tables/:id/leave",
    summary: "Give up a seat before the start",
    access: "account",
    body: Nothing,
  },
  move: { ...AT_TABLE, path: "/tables/:id/moves", summary: "Move", access: "player", body: Move },
  resign: { ...AT_TABLE, path: "/tables/:id/resignation", summary: "Resign", access: "account", body: Nothing },
  rematch: {
    ...AT_TABLE,
    path: "/tables/:id/rematch",
    summary: "The rematch's table, made if need be. Each player then sits",
    access: "player",
    body: Nothing,
  },

  claim: {
    ...POST,
    path: "/claim",
    summary: "Become the first GM, with the code printed at the start",
    access: "player",
    body: LinkCode,
    answer: Done,
  },
  readDesk: { ...GET, path: "/gm/desk", summary: "What awaits a GM", access: "gm", answer: Desk },
  countWaiting: { ...GET, path: "/gm/waiting", summary: "How much awaits a GM", access: "gm", answer: Waiting },
  setAutoApproval: {
    ...POST,
    path: "/gm/auto-approval",
    summary: "Approve games as they fill, or stop",
    access: "gm",
    body: AutoApproval,
    answer: Done,
  },
  readLog: { ...GET, path: "/gm/log", summary: "Every act of a GM, newest first", query: Older, answer: GmLog },
  approve: { ...AT_TABLE, path: "/tables/:id/approval", summary: "Approve a game", access: "gm", body: Nothing },
  intervene: {
    ...AT_TABLE,
    path: "/tables/:id/interventions",
    summary: "Step in at a table",
    access: "gm",
    body: NewIntervention,
  },
  callGm: {
    ...WRITE,
    path: "/tables/:id/calls",
    summary: "Call the GM. Only GMs see the message",
    access: "account",
    body: NewCall,
    answer: Done,
  },
  closeCall: {
    ...WRITE,
    path: "/tables/:id/calls/close",
    summary: "Mark one player's call as dealt with, or with none named all the table's",
    access: "gm",
    body: CallClosing,
    answer: Done,
  },
  moderate: {
    ...WRITE,
    path: "/players/:id/moderation",
    summary: "A GM's act on a player",
    access: "gm",
    body: NewModeration,
    answer: Moderated,
  },

  listRolls: { ...GET, path: "/rolls", summary: "Archived rolls, newest first", query: RollQuery, answer: RollList },
  exportRollsAsCsv: {
    ...GET,
    path: "/rolls.csv",
    summary: "Every roll that matches, streamed",
    query: Export,
    form: "csv",
  },
  exportRollsAsJson: {
    ...GET,
    path: "/rolls.json",
    summary: "Every roll that matches, streamed",
    query: Export,
    answer: z.array(ArchivedRoll),
    form: "json-file",
  },
  countFaces: {
    ...GET,
    path: "/faces",
    summary: "How often each face has come up",
    query: FaceQuery,
    answer: FaceCounts,
  },
  readMyRoller: {
    ...GET,
    path: "/me/roller",
    summary: "The commitment for my next roll",
    access: "player",
    answer: Standing,
  },
  roll: {
    ...POST,
    path: "/rolls",
    summary: "Roll at the die roller",
    access: "player",
    body: NewRoll,
    answer: RollerRecord,
  },
  readRoll: {
    ...GET,
    path: "/players/:id/rolls/:number",
    summary: "A roll at the die roller, and those around it",
    params: ByRoll,
    answer: RollAndNeighbours,
  },
  readRollRecord: {
    ...GET,
    path: "/players/:id/rolls/:number/record",
    summary: "The record of a roll at the die roller",
    params: ByRoll,
    answer: RollerRecord,
  },

  makeClass: { ...POST, path: "/classes", summary: "Start a class", body: NewClass, answer: ClassKey },
  findClass: {
    ...POST,
    path: "/classes/lookup",
    summary: "The class with this code",
    body: ClassCode,
    answer: ClassDoor,
  },
  readAsTeacher: {
    ...READ,
    path: "/classes/:id/teacher",
    summary: "A class, for its teacher",
    access: "teacher",
    answer: TeacherView,
  },
  followAsTeacher: {
    ...SOCKET,
    path: "/classes/:id/teacher/live",
    summary: "The same, as it changes",
    access: "teacher",
  },
  teach: {
    ...WRITE,
    path: "/classes/:id/teacher",
    summary: "Run a class",
    access: "teacher",
    body: Teaching,
    answer: TeacherView,
  },
  exportResults: {
    ...READ,
    path: "/classes/:id/results.csv",
    summary: "A class's results, for its teacher",
    access: "teacher",
    query: ResultsQuery,
    form: "csv",
  },
  deleteClass: {
    ...WRITE,
    path: "/classes/:id/deletion",
    summary: "Delete a class and all that it stored",
    access: "teacher",
    body: Nothing,
    answer: Done,
  },
  joinClass: {
    ...WRITE,
    path: "/classes/:id/pupils",
    summary: "Join a class",
    access: "visitor",
    body: Joining,
    answer: ClassKey,
  },
  readAsPupil: {
    ...READ,
    path: "/classes/:id/pupil",
    summary: "A class, for one pupil",
    access: "visitor",
    answer: PupilStatus,
  },
  followAsPupil: { ...SOCKET, path: "/classes/:id/pupil/live", summary: "The same, as it changes", access: "pupil" },
  choose: {
    ...WRITE,
    path: "/classes/:id/pupil",
    summary: "Choose, or change a choice",
    access: "pupil",
    body: Choosing,
    answer: PupilView,
  },
  answerSum: {
    ...WRITE,
    path: "/classes/:id/pupil/sums",
    summary: "Give the total after this roll's choice",
    access: "pupil",
    body: Answering,
    answer: Marked,
  },
  arrive: {
    ...WRITE,
    path: "/classes/:id/pupil/arrival",
    summary: "Come to the lesson in hand",
    access: "pupil",
    body: Arriving,
    answer: PupilView,
  },
  readDoor: {
    ...READ,
    path: "/classes/:id/door",
    summary: "The ways into a class from this device",
    access: "visitor",
    answer: Door,
  },
  showCard: {
    ...WRITE,
    path: "/classes/:id/door/card",
    summary: "Be the pupil whose card this is",
    access: "visitor",
    body: Card,
    answer: ClassKey,
  },
  handOver: {
    ...WRITE,
    path: "/classes/:id/door/pupil",
    summary: "Be another of this device's pupils",
    access: "pupil",
    body: Handover,
    answer: Done,
  },

  listMyClasses: { ...GET, path: "/classes", summary: "My classes", access: "visitor", answer: MyClasses },
  handleKey: {
    ...POST,
    path: "/classes/key",
    summary: "Show, replace, forget or use a teacher's key",
    access: "visitor",
    body: KeyAct,
    answer: TeachersKey,
  },
  keepClass: {
    ...BY_TEACHER,
    path: "/classes/:id/keeping",
    summary: "Name a class, or keep it until a date",
    body: Keeping,
    answer: Done,
  },
  readClassDesk: {
    ...FOR_TEACHER,
    path: "/classes/:id/desk",
    summary: "A class's roster, lessons and homework",
    answer: ClassDesk,
  },
  dealCards: {
    ...BY_TEACHER,
    path: "/classes/:id/cards",
    summary: "Every pupil's card, made if need be",
    body: Nothing,
    answer: Cards,
  },
  deleteLesson: {
    ...BY_TEACHER,
    path: "/classes/:id/lessons/:lesson/deletion",
    summary: "Delete an earlier lesson or homework, with its results",
    params: ByLesson,
    body: Nothing,
    answer: Done,
  },
  readReport: { ...FOR_TEACHER, path: "/classes/:id/report", summary: "Who needs help, and with what", answer: Report },
  exportReport: {
    ...FOR_TEACHER,
    path: "/classes/:id/report.csv",
    summary: "A row for each pupil in each lesson",
    query: ReportQuery,
    form: "csv",
  },
  readPupilReport: {
    ...FOR_TEACHER,
    path: "/classes/:id/report/:number",
    summary: "All that is stored of one pupil's work, and its marks",
    params: ByPupil,
    answer: PupilReport,
  },

  setHomework: {
    ...BY_TEACHER,
    path: "/classes/:id/homework",
    summary: "Set homework",
    body: NewHomework,
    answer: ClassDoor,
  },
  readHomework: {
    ...GET,
    ...AT_HOMEWORK,
    path: "/classes/:id/homework/:lesson",
    summary: "My homework so far",
    answer: HomeworkView,
  },
  takeHomeworkStep: {
    ...POST,
    ...AT_HOMEWORK,
    path: "/classes/:id/homework/:lesson/steps",
    summary: "Make a choice, or hand in a board",
    body: HomeworkStep,
    answer: HomeworkView,
  },
  answerHomeworkSum: {
    ...POST,
    ...AT_HOMEWORK,
    path: "/classes/:id/homework/:lesson/sums",
    summary: "Give the total after the last step",
    body: HomeworkSum,
    answer: Marked,
  },
} as const satisfies Record<string, Route>;

export type Routes = typeof ROUTES;
