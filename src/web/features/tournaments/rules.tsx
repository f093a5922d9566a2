import type { VNode } from "preact";
import type { TournamentView } from "../../../api/tournaments.ts";
import { DAY_SECONDS } from "../../../core/durations.ts";
import type { Words } from "../../../core/message.ts";
import { isSlowClock, seatingSeconds } from "../../../table/clock.ts";
import { CUT_FOR_EVERYONE, CUT_FOR_GMS } from "../../parts/table-words.ts";
import { msg, say, t } from "../../ui/language.tsx";

export function tellSeating(clock: number): Words {
  const seconds = seatingSeconds(clock);
  return !isSlowClock(seconds)
    ? msg("Players have {minutes, plural, one {# minute} other {# minutes}} to take each seat.", {
        minutes: seconds / 60,
      })
    : msg("Players have {days, plural, one {# day} other {# days}} to take each seat.", {
        days: seconds / DAY_SECONDS,
      });
}

export function Rules({ tournament: { clock, cut, status } }: { tournament: TournamentView }): VNode {
  return (
    <details class="card" open={status === "open"}>
      <summary>{t("How it works")}</summary>
      <div class="stack">
        <p>
          {t(
            "Each round is one game of Darkhound Jack, for levels, against players near you in the standings. The best three then play a final.",
          )}
        </p>
        <p>
          {t(
            "A win is 3 points. A bye is 1, and so is a game that cannot be played. Ties go by DarkhoundJacks, then rounds won, then fewer games, and then by lot.",
          )}
        </p>
        <p>
          {say(tellSeating(clock))} {t("Whoever misses one is out, and can come back in until the final is seated.")}
        </p>
        {isSlowClock(clock) && (
          <p>
            {t(
              "Whoever is on holiday misses new games, for no point, and stays in. A game at which they have sat down waits for them, and so does the final.",
            )}
          </p>
        )}
        {cut && <p>{say(cut === "gms" ? CUT_FOR_GMS : CUT_FOR_EVERYONE)}</p>}
      </div>
    </details>
  );
}
