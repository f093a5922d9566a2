/** The server's refusals, and what it tells a forum or chat. */
export const PROBLEMS = {
  "not-found":
    "{what, select, table {There is no such table here.} class {There is no such class here.} player {There is no such player here.} roll {There is no such roll here.} label {There is no such label here.} route {There is no such route here.} other {There is no such thing here.}}",
  "update-needed": "Brink has been updated. Reload this page to go on. Nothing is lost.",
  unavailable: "The server cannot use its database just now. Try again in a moment.",
  internal: "Something went wrong on the server. Try again, or tell whoever runs it.",
  "table-damaged": "This table's stored history is damaged. Tell whoever runs the server.",
  "not-json": "Send JSON, with Content-Type: application/json.",
  "unreadable-request": "The request is unreadable.",

  "too-much-waiting": "Too much is waiting here. Try again shortly.",
  "too-many-sockets": "There are too many open connections.",
  "too-many-downloads": "Many downloads are under way. Try again in a moment.",

  removed: "Your teacher has taken you out of this class.",
};
