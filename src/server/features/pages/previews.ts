import type { PageMatch } from "../../../api/pages.ts";
import { inWords } from "../../../core/lists.ts";
import { tellWinners } from "../../../games/story.ts";
import { escapeHtml } from "../../../people/markup.ts";
import { findPeople } from "../../../store/players.ts";
import { findRoll } from "../../../store/rolls.ts";
import { seatFor } from "../../../table/seating.ts";
import { accepted, found, Problem } from "../../base/problems.ts";
import type { Services } from "../../services.ts";
import { archivedRolls } from "../../views/rolls.ts";
import { viewOf } from "../../views/tables.ts";

type Words = readonly [title: string, description: string];

async function tableWords(services: Services, id: string): Promise<Words> {
  const table = await services.tables.read(id);
  const { seats, status, winners, round, wins } = await viewOf(services, table);
  const names = seats.map(({ name }) => name);
  const state = {
    open: () =>
      seatFor(table, undefined) === -1 ? "A rematch, waiting for its players." : "A seat is free. Come and play.",
    "awaiting-approval": () => "Waiting for a GM's approval.",
    playing: () => `${table.game.narrator.roundName(round)}. Rounds won: ${wins.join("–")}.`,
    finished: () => tellWinners(winners, names),
    cancelled: () => "This game was cancelled.",
  }[status]();
  return [names.length > 0 ? `${table.game.name}: ${inWords(names)}` : table.game.name, state];
}

async function rollWords({ store }: Services, chain: string, number: string): Promise<Words> {
  const row = found(/^\d{1,9}$/.test(number) ? await findRoll(store.db, chain, Number(number)) : null, "roll");
  const { player, face, dice, label, voided } = found((await archivedRolls(store.db, [row]))[0], "roll");
  const title = `${player.name} rolled ${face} on ${dice}${voided ? " (voided)" : ""}`;
  return [label ? `${title}: ${label}` : title, `Roll ${number}. Open it to check it for yourself.`];
}

async function wordsFor(services: Services, { name, params }: PageMatch): Promise<Words | null> {
  const { id, number, game } = params;
  if (game) return [accepted(services.tables.findGame({ game })).name, "Get close. Don't go over."];
  if (!id || name === "classroom" || name === "pupil") return null;
  if (number) return rollWords(services, id, number);
  if (name !== "profile") return tableWords(services, id);
  const person = found(Object.values(await findPeople(services.store.db, [id]))[0], "player");
  return [person.name, `Darkhound level ${person.level}.`];
}

/** The tags by which a forum or chat unfurls a link to the page. */
export async function previewOf(
  services: Services,
  match: PageMatch,
): Promise<{ status: number; head: string | null }> {
  try {
    const [title, description] = (await wordsFor(services, match))?.map(escapeHtml) ?? [];
    const tags = [
      `<title>${title} · Brink</title>`,
      `<meta name="description" content="${description}">`,
      `<meta property="og:title" content="${title}">`,
      `<meta property="og:description" content="${description}">`,
      '<meta property="og:site_name" content="Brink">',
    ];
    return { status: 200, head: title ? tags.join("") : null };
  } catch (error) {
    // The page itself says what is wrong, and tries again if the database is only away.
    return { status: error instanceof Problem && error.status < 500 ? 404 : 200, head: null };
  }
}
