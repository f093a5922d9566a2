import type { TableView } from "../../api/tables.ts";
import { DAY_SECONDS } from "../../core/durations.ts";
import { sentences, type Words } from "../../core/message.ts";
import { findGame } from "../../games/registry.ts";
import { MISSES_TO_FORFEIT } from "../../table/clock.ts";
import { msg } from "../ui/language.tsx";

export const FORFEIT_RULE = msg("Miss {turns, plural, one {# turn} other {# turns}} in a row, and you forfeit.", {
  turns: MISSES_TO_FORFEIT,
});

export function gameTitle(choice: Pick<TableView, "game" | "rules">): Words {
  const game = findGame(choice);
  return game.ok ? game.value.title : choice.game;
}

export function describeClock(seconds: number): Words {
  return seconds < DAY_SECONDS
    ? msg("{seconds, plural, one {# second} other {# seconds}} a turn", { seconds })
    : msg("{days, plural, one {# day} other {# days}} a turn", { days: seconds / DAY_SECONDS });
}

export function tellMissed(missed: number): Words {
  return missed + 1 < MISSES_TO_FORFEIT
    ? sentences(msg("You missed a turn."), FORFEIT_RULE)
    : msg("You have missed {missed, plural, one {# turn} other {# turns}} in a row. Miss one more, and you forfeit.", {
        missed,
      });
}

/** A table's facts on one line, without those that do not apply. At least one must. */
export function factLine(...facts: readonly (Words | false | null | undefined)[]): Words {
  return facts
    .filter((fact): fact is Words => Boolean(fact))
    .reduce((facts, fact) => msg("{facts} · {fact}", { facts, fact }));
}

export const CUT_FOR_EVERYONE = msg(
  "After each choice, another player's device cuts the dice, so nobody can know a roll before choosing.",
);

export const CUT_FOR_GMS = msg(
  "After each choice by a GM, another player's device cuts the dice, so not even a GM can know a roll before choosing.",
);

export const CUT_FOR_EVERYONE_HINT = sentences(CUT_FOR_EVERYONE, msg("A slow game then takes more visits."));
