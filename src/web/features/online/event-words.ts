import { tell } from "../../../games/story.ts";
import { isIntervention } from "../../../table/events.ts";
import type { Change } from "../../../table/history.ts";
import { playerAt } from "../../../table/table.ts";
import { isolated } from "../../ui/text.tsx";

/** What happened, as a sentence or two. */
export function tellEvent(change: Change, nameOf: (player: string | undefined) => string): string {
  const { event } = change;
  const told = happening(change, (player) => isolated(nameOf(player)));
  return isIntervention(event) ? `${told} Reason: ${isolated(event.reason)}` : told;
}

function happening({ before, event, after }: Change, nameOf: (player: string | undefined) => string): string {
  const sitter = "seat" in event ? nameOf(playerAt(before, event.seat)) : "";
  const gm = "by" in event ? `GM ${nameOf(event.by)}` : "";
  switch (event.type) {
    case "created":
      return `${nameOf(event.by)} made the table.`;
    case "seated":
      return `${nameOf(event.player)} sat down.${event.autoApproved ? " The game was approved automatically." : ""}`;
    case "unseated":
      return `${sitter} left the table.`;
    case "freed": {
      const owner = before.kept[event.seat] ?? undefined;
      return owner === event.by
        ? `${nameOf(owner)} will not be playing.`
        : `The seat kept for ${nameOf(owner)} is now free.`;
    }
    case "retimed":
      return "The server's clock was put right, so the time starts again.";
    case "approved":
      return `${gm} approved the game.`;
    case "rolled":
    case "chose": {
      const names = after.seats.map((seat) => nameOf(seat?.player));
      const step = after.steps.at(-1);
      const told = step ? tell(after.game, before.position, step, after.position, names) : "";
      return event.auto ? `Time ran out, so the server moved. ${told}` : told;
    }
    case "resigned":
      return `${sitter} resigned.`;
    case "timed-out":
      return `${sitter} ran out of time three turns in a row, and forfeits.`;
    case "called":
      return `${sitter} called the GM.`;
    case "expired":
      return "The table expired before it started.";
    case "rematched":
      return "A rematch was offered.";
    case "declined":
    case "cancelled":
    case "paused":
    case "resumed":
      return `${gm} ${event.type} the game.`;
    case "voided":
      return `${gm} voided round ${event.round}.`;
    case "forfeited":
      return `${gm} forfeited ${sitter}.`;
    case "substituted":
      return `${gm} seated ${nameOf(event.player)} in place of ${sitter}.`;
  }
}
