// What one request to each route may cost. The server takes its limits from here, and
// test/resilience/bounds.test.ts holds every route to the rest, on a site that is full.
import type { Routes } from "../../api/routes.ts";
import { MAX_SHEET_LENGTH } from "../../people/text.ts";

const [KB, MB] = [1000, 1_000_000];

/** In bytes, with text of ordinary length. */
type Stores =
  /** However often the request is repeated. */
  | { readonly inAll: number }
  /** Every request can add this, so an address has only so many a day. */
  | { readonly each: number; readonly perDay: number };

export interface Bound {
  /** SQL statements run and rows read back, with nothing cached. For an answer made in pieces, those of one piece. */
  readonly statements: number;
  readonly rows: number;
  /** In bytes, with text of ordinary length. Of a streamed answer or a socket, one piece. */
  readonly answer: number;
  readonly stores: Stores;
  /** Requests a minute for each player, or for each address where nobody is signed in. */
  readonly perMinute?: number;
  /** Counts that for each session instead, so that a leaked token cannot use up its owner's share. */
  readonly bySession?: true;
  /** Requests a minute from one address, however many players it makes. A whole school can share one. */
  readonly perAddress?: number;
  /** It is costly, so an address's requests take turns, in a share of the server's time. */
  readonly inTurn?: true;
  /** It starts something new, so it is refused while storage is nearly full. */
  readonly needsRoom?: true;
  /** In bytes, for a body that is larger than most. */
  readonly body?: number;
}

const READ: Bound = { statements: 10, rows: 30, answer: 2 * KB, stores: { inAll: 0 } };
const WRITE: Bound = { statements: 30, rows: 40, answer: 2 * KB, stores: { inAll: 2 * KB } };
/** One page of a list, with the people that it names. */
const PAGE: Bound = { ...READ, rows: 130, answer: 16 * KB };
/** A table's whole history, which its rules bound. */
const HISTORY: Bound = { ...READ, rows: 2000, answer: 400 * KB };
/** A class's list of events, which snapshots keep short, and its roster. */
const IN_CLASS: Bound = { statements: 20, rows: 600, answer: 40 * KB, stores: { inAll: 0 } };
/** A whole school behind one address chooses within the same few seconds, again and again. */
const AS_PUPIL: Bound = { ...IN_CLASS, answer: 2 * KB, stores: { inAll: 2 * KB }, perMinute: 30_000 };
/** Its first piece. A chore deletes the rest. */
const SIGN_IN: Bound = { ...IN_CLASS, statements: 70, answer: 120 * KB };
const DELETION: Bound = { ...IN_CLASS, statements: 40, rows: 2100, stores: WRITE.stores };
const REPORT: Bound = { ...IN_CLASS, answer: 100 * KB, perMinute: 300 };
const EXPORT: Bound = { ...READ, rows: 520, answer: 120 * KB, perMinute: 60 };

function adds(each: number, perDay: number, base: Bound = WRITE): Bound {
  return { ...base, stores: { each, perDay } };
}

/** The same, of something that no game or lesson in hand needs. */
function starts(each: number, perDay: number, base: Bound = WRITE): Bound {
  return { ...adds(each, perDay, base), needsRoom: true };
}

/** Each table is read apart, unless it is in memory. */
function tables(count: number): Bound {
  return { ...READ, statements: 10 + 3 * count, rows: 60 * count, answer: count * KB };
}

/** Its 120 entrants, the row of each table that it has had, and a round's tables, which it may have to make. */
const TOURNAMENT: Bound = { statements: 400, rows: 6000, answer: 150 * KB, stores: { inAll: 100 * KB } };
const GM_ACT = adds(KB, 10_000);
const NEW_TABLE: Bound = { ...starts(2 * KB, 10_000), perMinute: 120, perAddress: 600 };
const TALK: Bound = { ...starts(KB, 20_000), perMinute: 30, perAddress: 600 };
const GM_IN_BULK: Bound = { ...WRITE, perMinute: 60, inTurn: true };

export const BOUNDS: Readonly<Record<keyof Routes, Bound>> = {
  makePlayer: { ...starts(KB, 3000), perMinute: 500 },
  signIn: { ...adds(200, 30_000), perMinute: 600 },
  signInByLink: WRITE,
  findLinkOwner: READ,
  signOut: WRITE,
  signOutEverywhere: { ...WRITE, perMinute: 10, bySession: true },
  readMe: { ...READ, bySession: true },
  listBrowserAccounts: { ...READ, rows: 50, answer: 12 * KB },
  setPassword: { ...WRITE, perMinute: 10, bySession: true, perAddress: 300 },
  deleteMe: WRITE,
  findPlayer: READ,
  readPlayer: READ,
  readProfile: { ...READ, inTurn: true },
  readLedger: PAGE,
  listGames: { ...tables(30), inTurn: true },
  readLeaderboard: PAGE,
  listJacks: PAGE,

  // Every open lobby of a school may ask once a second. They share one read.
  readLobby: { ...tables(70), perMinute: 30_000 },
  listMyTables: { ...tables(280), inTurn: true },
  followLists: READ,
  makeTable: NEW_TABLE,
  readTable: { ...HISTORY, answer: 4 * KB },
  readEvents: HISTORY,
  readRecord: { ...HISTORY, inTurn: true },
  followTable: { ...HISTORY, statements: 15, stores: { inAll: 200 } },
  sit: { ...adds(2 * KB, 30_000), perMinute: 120, perAddress: 1200 },
  seatBot: WRITE,
  freeSeat: WRITE,
  leave: WRITE,
  move: WRITE,
  cut: WRITE,
  resign: WRITE,
  rematch: NEW_TABLE,

  giveOrders: { ...WRITE, statements: 150, rows: 150, stores: { inAll: 30 * KB }, perMinute: 120 },
  readOrders: READ,
  readTalk: { ...PAGE, inTurn: true },
  talk: TALK,
  nameTable: TALK,
  hideTalk: WRITE,

  subscribe: { ...WRITE, perMinute: 60, needsRoom: true },
  unsubscribe: WRITE,

  readAvailability: { ...READ, rows: 80 },
  goAway: { ...WRITE, rows: 250, stores: { inAll: 5 * KB }, perMinute: 20 },
  comeBack: { ...WRITE, rows: 250, stores: { inAll: 5 * KB }, perMinute: 20 },
  seek: { ...WRITE, rows: 120, perMinute: 60 },

  readKey: READ,
  // Every page asks as it loads.
  readSite: { ...READ, perMinute: 30_000 },
  changeSite: GM_ACT,
  listMembers: PAGE,
  importMembers: { ...starts(MB, 1000, GM_IN_BULK), rows: 20_000, answer: 500 * KB, body: 4 * MAX_SHEET_LENGTH },
  inviteAgain: { ...starts(MB, 1000, GM_IN_BULK), rows: 10_010, answer: 2 * MB, body: MAX_SHEET_LENGTH },

  readJoinLink: READ,
  makeJoinLink: { ...GM_ACT, perMinute: 60 },
  endJoinLink: WRITE,
  answerJoinRequest: GM_ACT,
  readJoinOffer: { ...READ, rows: 1010, answer: 40 * KB, inTurn: true },
  askToJoin: { ...starts(KB, 1000), perMinute: 120 },
  readJoinRequest: READ,
  withdrawJoinRequest: { ...WRITE, perMinute: 120 },

  listTeachers: { ...READ, rows: 510, answer: 60 * KB },
  inviteTeacher: { ...starts(KB, 1000), rows: 520, perMinute: 60 },
  withdrawTeacher: { ...WRITE, rows: 520 },
  listHostedClasses: { ...PAGE, inTurn: true },
  deleteHostedClass: DELETION,
  recoverKey: { ...GM_ACT, perMinute: 60 },

  listSeasons: { ...READ, rows: 650, answer: 60 * KB, inTurn: true },
  readSeason: { ...READ, rows: 410, answer: 30 * KB, inTurn: true },
  openSeason: { ...GM_ACT, rows: 220, needsRoom: true },
  closeSeason: { ...WRITE, rows: 420, stores: { inAll: MB } },

  listTournaments: { ...PAGE, answer: 40 * KB, inTurn: true },
  readTournament: { ...TOURNAMENT, inTurn: true },
  openTournament: { ...GM_ACT, needsRoom: true, perMinute: 60 },
  enterTournament: { ...TOURNAMENT, perMinute: 20 },
  leaveTournament: { ...TOURNAMENT, perMinute: 20 },
  startTournament: { ...TOURNAMENT, perMinute: 60 },
  cancelTournament: { ...TOURNAMENT, perMinute: 60 },

  claim: WRITE,
  readDesk: { ...tables(100), inTurn: true },
  readStatus: { ...READ, statements: 15, answer: 8 * KB },
  countWaiting: { ...READ, rows: 2000 },
  setAutoApproval: GM_ACT,
  readLog: PAGE,
  approve: WRITE,
  intervene: GM_ACT,
  callGm: { ...adds(KB, 1000), perMinute: 5, perAddress: 60 },
  closeCall: WRITE,
  moderate: GM_ACT,

  listRolls: { ...READ, rows: 420, answer: 100 * KB, inTurn: true },
  exportRollsAsCsv: EXPORT,
  exportRollsAsJson: EXPORT,
  countFaces: { ...READ, rows: 6000, answer: 40 * KB, inTurn: true },
  readMyRoller: WRITE,
  roll: { ...starts(2 * KB, 20_000), perMinute: 120, perAddress: 600 },
  readRoll: { ...READ, answer: 8 * KB },
  readRollRecord: READ,

  makeClass: { ...starts(KB, 1000), perMinute: 60 },
  findClass: WRITE,
  readAsTeacher: IN_CLASS,
  followAsTeacher: IN_CLASS,
  readStuck: { ...IN_CLASS, answer: 100 * KB },
  followStuck: { ...IN_CLASS, answer: 100 * KB },
  // Room for a full class of the longest names, in any script.
  teach: { ...IN_CLASS, stores: { inAll: 200 * KB }, body: 500 * KB },
  exportResults: IN_CLASS,
  deleteClass: DELETION,
  joinClass: { ...adds(KB, 30_000, IN_CLASS), perAddress: 2000 },
  readAsPupil: AS_PUPIL,
  followAsPupil: IN_CLASS,
  choose: { ...AS_PUPIL, stores: { inAll: 200 * KB } },
  answerSum: AS_PUPIL,
  moveInPair: AS_PUPIL,
  answerPairSum: AS_PUPIL,
  arrive: AS_PUPIL,
  depart: AS_PUPIL,
  readDoor: SIGN_IN,
  showCard: { ...SIGN_IN, stores: WRITE.stores },
  handOver: { ...IN_CLASS, stores: WRITE.stores },

  listMyClasses: { ...READ, rows: 210, answer: 70 * KB, inTurn: true },
  handleKey: { ...WRITE, perMinute: 120 },
  keepClass: { ...IN_CLASS, stores: WRITE.stores },
  listColleagues: IN_CLASS,
  inviteColleague: { ...IN_CLASS, stores: { inAll: 5 * KB }, perMinute: 60 },
  removeColleague: { ...IN_CLASS, stores: WRITE.stores },
  readClassDesk: { ...IN_CLASS, rows: 13_000, answer: 2 * MB, inTurn: true },
  dealCards: { ...IN_CLASS, stores: { inAll: 20 * KB } },
  deleteLesson: IN_CLASS,
  readReport: { ...REPORT, answer: MB },
  exportReport: REPORT,
  readPupilReport: REPORT,

  setHomework: { ...starts(2 * KB, 5000, IN_CLASS), perMinute: 60 },
  moveDeadline: { ...IN_CLASS, stores: WRITE.stores, perMinute: 60 },
  readOutcomes: REPORT,
  readHomework: AS_PUPIL,
  takeHomeworkStep: AS_PUPIL,
  answerHomeworkSum: AS_PUPIL,
};
