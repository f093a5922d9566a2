export const DAY = 86_400_000;
export const reason = "As agreed.";

export const codeOf = (link) => ({ code: link.split("#")[1] });

/** A server with a GM, and the acts of the desk. Each takes another GM as its last argument. */
export async function communityOn(server) {
  const gm = await server.gm("Morgan");
  const moderation = (act, { id }, by = gm) => [
    `/players/${id}/moderation`,
    { reason, ...(act.act ? act : { act }) },
    by,
  ];
  const moderate = (...act) => server.post(...moderation(...act));
  const day = (days) => new Date(Date.now() + server.time.ahead + days * DAY).toISOString();
  return {
    server,
    gm,
    moderate,
    tryTo: (...act) => server.attempt(...moderation(...act)),
    linkFor: async (player, by?) => (await moderate("sign-in-link", player, by)).link,
    signIn: (link) => server.post("/sign-in/link", codeOf(link)),
    tryLink: (link) => server.attempt("/sign-in/link", codeOf(link)),
    /** Null once the session has ended. */
    me: async (session) => (await server.get("/me", session)).player,
    importRows: async (rows, options = {}, by = gm) =>
      (await server.post("/gm/members", { sheet: `name,level\n${rows}`, ...options }, by)).members,
    openSeason: (name, from, to, by = gm) =>
      server.post("/seasons", { name, startsAt: day(from), endsAt: day(to) }, by),

    /** An approved game whose first round the first player has won, with a DarkhoundJack and its level. */
    async jack(players, by = gm) {
      const { id } = await server.riggedForJack(players);
      return server.moves(await server.post(`/tables/${id}/approval`, {}, by), players, "roll roll roll roll");
    },

    /** The first player stands as soon as they can, and the others roll until they bust. */
    async finish(start, players) {
      let table = start;
      while (table.status === "playing")
        table = await server.move(table, players, table.toMove === 0 ? table.legal.at(-1) : "roll");
      return table;
    },
  };
}
