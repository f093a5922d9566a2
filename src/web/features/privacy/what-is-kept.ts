// What each kind of site keeps, and for how long, in plain words.
import type { Words } from "../../../core/message.ts";
import { BACKUP_DAYS, NEW_CLASS_DAYS, TEACHERS_KEY_DAYS } from "../../../people/lifetimes.ts";
import type { SiteKind } from "../../../people/site-kinds.ts";
import { msg } from "../../ui/language.tsx";

export interface Section {
  readonly title: Words;
  readonly points: readonly Words[];
}

const NO_TRACKERS = msg("There are no adverts and no trackers, and nothing is loaded from other sites.");

const ON_DEVICE = msg(
  "Games on one device, with their names, badges and progress in learning, stay in your browser until you remove them or clear its data.",
);

export const WITH_NO_SERVER: readonly Section[] = [
  {
    title: msg("On your device"),
    points: [msg("This copy of Brink has no server, and sends nothing about you anywhere."), ON_DEVICE, NO_TRACKERS],
  },
  {
    title: msg("Classes"),
    points: [
      msg(
        "A class stays in its teacher's browser, and in any files that they save: its pupils' names, cards and hand-ins. They can erase a pupil, or the whole class, at any time.",
      ),
      msg(
        "A pupil's device keeps their card's code and their work. A hand-in holds their number in the class, their choices and answers, and when they began each round and finished. It holds no name, and goes only where the pupil sends it.",
      ),
    ],
  },
];

function classes(kind: SiteKind): Section {
  return {
    title: kind === "community" ? msg("Classes that began here earlier") : msg("Classes"),
    points: [
      msg(
        "Pupils have no accounts. A class keeps each pupil's name in class, the teacher's note of who they are, their rolls, choices and answers, and when they began each round. In pair play it also keeps who plays whom, until that ends, and the totals that each pupil faced.",
      ),
      msg(
        "Only the teacher, and any colleague whom they let into that class, can open the report. The class keeps each colleague's name until they are put out. The site's GMs see a class's name, size and dates. They can replace a lost key, and could open the report that way, but the teacher would see it.",
      ),
      msg(
        "A class is deleted after {days} days, unless its teacher keeps it longer: up to a year at a time. The teacher can erase a pupil, or the whole class, at any time.",
        { days: NEW_CLASS_DAYS },
      ),
      msg(
        "Of a teacher, the site keeps a scrambled copy of the key and any name on an invitation, for {days} days after the key was last renewed.",
        { days: TEACHERS_KEY_DAYS },
      ),
    ],
  };
}

function onlineGames(kind: SiteKind): Section {
  const seen =
    kind === "school"
      ? [msg("Only those who have a game's link can see it. There is no lobby, public profile, archive or talk.")]
      : [
          msg(
            "Anyone can look up a player's name and level, and see listed games with their talk, games that earn levels, rolls at the die roller and the GMs' log. Those games may also be told in the site's own chat channel.",
          ),
          msg(
            "Anyone can also see tournaments with their entrants, and the last day of a player's holiday while it lasts.",
          ),
          msg("Any other game is seen only by those who have its link, and by GMs."),
        ];
  return {
    title: msg("Online games"),
    points: [
      msg("A player gives a name, which need not be their real one, and may set a password. No e-mail is asked for."),
      ...seen,
      kind === "school"
        ? msg(
            "Games and rolls are kept for good, so that they can be checked. Deleting your account takes your name off them.",
          )
        : msg(
            "Games and rolls are kept for good, so that they can be checked. Deleting your account takes your name off them, and erases your talk. Labels on rolls and GMs' reasons stay as they were typed.",
          ),
      msg("If you turn notifications on, they travel encrypted through your browser's own push service."),
    ],
  };
}

export function whatIsKept(kind: SiteKind): Section[] {
  const main = [classes(kind), onlineGames(kind)];
  return [
    ...(kind === "community" ? main.reverse() : main),
    {
      title: msg("On your device"),
      points: [
        ON_DEVICE,
        msg("Cookies only remember who you are here, for up to 400 days after your last visit."),
        NO_TRACKERS,
      ],
    },
    {
      title: msg("On the server"),
      points: [
        msg(
          "Network addresses are only counted, for a day at most, to stop floods and guessing. Brink's logs do not hold them.",
        ),
        msg(
          "What you erase is gone from the server's own backups within {days} days, or soon after it is next switched on.",
          { days: BACKUP_DAYS },
        ),
        msg("Whoever runs the server can read its database, and answers for any copies or logs of their own."),
      ],
    },
  ];
}
