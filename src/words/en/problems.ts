/** The server's refusals, and what it tells a forum or chat. */
export const PROBLEMS = {
  "not-found":
    "{what, select, table {There is no such table here.} tournament {There is no such tournament here.} class {There is no such class here.} player {There is no such player here.} roll {There is no such roll here.} label {There is no such label here.} route {There is no such route here.} other {There is no such thing here.}}",
  unavailable: "The server cannot use its database just now. Try again in a moment.",
  "storage-full":
    "This site is nearly out of storage, so nothing new can be added. Games and lessons in hand can go on. Tell whoever runs it.",
  internal: "Something went wrong on the server. Try again, or tell whoever runs it.",
  "table-damaged": "This table's stored history is damaged. Tell whoever runs the server.",
  "bad-origin": "This request came from another site.",
  "needs-https": "This address is not secure. Open {url} instead.",

  "body-too-large": "That is too much to send at once: the limit is {max, number} bytes.",
  "not-json": "Send JSON, with Content-Type: application/json.",
  "unreadable-request": "The request is unreadable.",
  "unreadable-move": "Send JSON such as {example}.",
  // In these two, the reason may be a library's own English.
  "bad-request": "{reason}",
  "bad-field": "{field}: {reason}",
  "bad-id": "Not an id.",
  "bad-salt.field": "A salt is 1 to 64 letters, digits, _ or -.",
  "bad-day": "Write a day such as 2026-12-25, or an ISO 8601 time.",
  "bad-search": "Control characters cannot be searched for.",
  "bad-cursor": "Pass the `next` of an earlier page.",
  "bad-table": 'Give a table\'s link, or its name as shown, such as "table 6562".',
  "ambiguous-table": "More than one table ends in {ending}. Paste its link, or name one of its players.",
  "too-many-bots":
    "{seats, plural, one {{game} has # seat, and a person needs it.} other {{game} has # seats, and a person needs one of them.}}",
  "stale-commitment": "That roll has been made already. See your latest rolls.",

  "too-much-waiting": "Too much is waiting here. Try again shortly.",
  "too-many-sockets": "There are too many open connections.",
  "too-many-downloads": "Many downloads or reports are under way. Try again in a moment.",
  "too-many-sign-ins": "Many people are signing in just now. Try again in a moment.",
  "too-many-tries":
    "That was too many tries. Wait {minutes, plural, one {# minute} other {# minutes}}, or ask a GM for a sign-in link.",
  "too-many-codes": "There have been too many wrong codes from here. Scan the QR code, or wait a minute.",
  "too-many-requests.seconds":
    "That was too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.",
  "too-many-requests.minutes":
    "That was too many requests. Try again in {minutes, plural, one {# minute} other {# minutes}}.",
  "network-limit":
    "Your network has reached its limit for this: {window, select, day {{max, number} a day} other {{max, number} a minute}}. Try again later.",

  "not-signed-in": "Sign in first.",
  "suspended.caller": "A GM has suspended you.",
  "not-gm.caller": "Only a GM can do that.",
  "bad-person": "`as` must be 1 to 24 digits and lower-case letters.",
  "browser-full": "This browser has {max} people signed in. Sign one of them out first.",
  "other-player": "Someone else has signed in on this browser, so nothing was done.",
  "name-taken": "Someone already has that name. Try another.",
  "link-used": "This link has been used or has expired. Ask for a new one.",
  "wrong-password": "That name and password do not match. A GM can give you a sign-in link.",
  "wrong-password.current": "That is not your current password. A GM can give you a sign-in link.",
  "password-needed": "Type your current password too, or ask a GM for a sign-in link.",
  "short-password": "A password needs at least {least, plural, one {# character} other {# characters}}.",
  "long-password": "A password can be at most {most, plural, one {# character} other {# characters}} long.",

  "own-table.calls": "Leave calls from your own table to another GM.",
  "own-level": "A GM cannot adjust their own level.",
  "below-zero": "A level cannot go below 0.",
  "last-gm": "Appoint another GM first, one who has signed in.",
  "is-gm.suspension": "Remove them as a GM first.",
  "is-gm.link": "Only whoever runs the server can issue a link for someone who is or has been a GM.",
  claimed: "Someone has signed in to this account, so only they can delete it.",
  "no-change.level": "Give a change other than 0.",
  "no-change.suspended": "They are already suspended.",
  "no-change.not-suspended": "They are not suspended.",
  "no-change.gm": "They are a GM already.",
  "no-change.not-gm": "They are not a GM.",
  "suspended.appointee": "Reinstate them first.",
  "suspended.substitute": "That player is suspended.",

  "not-found.code": "No class has that code. Check it against the board.",
  "not-teacher":
    "Only this class's teacher can open this. On a new device, open the link with your teacher's key first.",
  "not-owner": "Only the teacher whose class this is can do that.",
  "own-class": "This is your own class. Send the link to your colleague: it still works.",
  "not-joined": "Join the class first.",
  "already-joined": "You are in this class already.",
  removed: "Your teacher has taken you out of this class.",

  "preview.game": "Get close. Don't go over.",
  "preview.table": "{game}: {players}",
  "preview.open": "A seat is free. Come and play.",
  "preview.rematch": "A rematch, waiting for its players.",
  "preview.kept": "A tournament's table, waiting for its players.",
  "preview.tournament":
    "{status, select, open {A tournament of Darkhound Jack, open for entries.} other {A tournament of Darkhound Jack: its tables and standings.}}",
  "preview.awaiting-approval": "Waiting for a GM's approval.",
  "preview.playing": "{round}. Rounds won: {wins}.",
  "preview.cancelled": "This game was cancelled.",
  "preview.roll": "{player} rolled {face} on {dice}",
  "preview.voided-roll": "{player} rolled {face} on {dice} (voided)",
  "preview.labelled-roll": "{roll}: {label}",
  "preview.check-roll": "Roll {number}. Open it to check it for yourself.",
  "preview.player": "Darkhound level {level}.",
};
