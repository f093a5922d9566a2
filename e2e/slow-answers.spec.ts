import { comeBack, seat } from "./support/board.ts";
import { expect, test, uninstalled } from "./support/fixtures.ts";

/** Watches a game, with each poll's answer read at once and then held. */
async function watch(visit, server, onSocket) {
  const [players, gm] = [[await server.player("Ann"), await server.player("Rude")], await server.gm()];
  await server.post("/gm/auto-approval", { on: true, reason: "Trusted." }, gm);
  const table = await server.seated({ game: "darkhound-jack" }, [...players, await server.player("Cy")]);
  const path = `/tables/${table.id}`;
  const held = [];
  async function prepare(opening) {
    await opening.routeWebSocket(/tables.*live/, (socket) => onSocket(socket, table));
    await opening.route(/events\?seq=[1-9]/, async (route) => {
      const json = await server.get(`${path}/events?seq=${table.seq}`);
      held.push({ json, route });
    });
  }
  const page = await visit(path, { ...uninstalled(server), prepare });
  await expect(seat(page, 1)).toContainText("Rude");
  const say = (text) => server.post(`${path}/talk`, { text }, players[1]);
  return {
    page,
    players,
    table,
    say,
    rename: (name) =>
      server.post(`/players/${players[1].id}/moderation`, { act: "rename", name, reason: "Asked." }, gm),
    /** Has the page poll. Resolves to a function that delivers the answer, and waits until the page has dealt with it. */
    async poll(matches = () => true) {
      await comeBack(page);
      await expect.poll(() => held.some(({ json }) => matches(json))).toBe(true);
      const { json, route } = held.findLast((each) => matches(each.json));
      return async (answer = json) => {
        await route.fulfill({ json: answer });
        const marker = `Line ${Math.random()}`;
        await say(marker);
        await comeBack(page);
        await expect(page.getByRole("listitem").getByText(marker)).toBeVisible();
      };
    },
  };
}

const naming = (name) => (news) => Object.values(news.people).some((person) => person.name === name);

test("a changed name reaches the talk, and a slow poll does not put the old one back", async ({ visit, server }) => {
  const { page, say, rename, poll } = await watch(visit, server, (socket) => socket.connectToServer());
  await say("Woof");
  await expect(page.getByText("Rude: Woof")).toBeVisible();
  const old = await poll();
  await rename("Robert");
  await expect(page.getByText("Robert: Woof")).toBeVisible();
  await old();
  await expect(seat(page, 1)).toContainText("Robert");
});

test("with no socket, the latest of several slow polls counts, in whatever order they come", async ({
  visit,
  server,
}) => {
  const { page, rename, poll } = await watch(visit, server, (socket) => socket.close());
  const answers = [];
  for (const name of ["Bob", "Rob", "Bert"]) {
    await rename(name);
    answers.push(await poll(naming(name)));
  }
  for (const [index, name] of [
    [0, "Bob"],
    [2, "Bert"],
    [1, "Bert"],
  ]) {
    await answers[index]();
    await expect(seat(page, 1)).toContainText(name);
  }
});

test("a slow poll brings a move that a stalled socket has not", async ({ visit, server }) => {
  const { page, players, table, rename, poll } = await watch(visit, server, (socket, { seq }) =>
    socket.connectToServer().onMessage((text) => {
      const news = JSON.parse(text);
      socket.send(JSON.stringify({ ...news, events: news.events?.filter((event) => event.seq <= seq) }));
    }),
  );
  await server.move(table, players, "roll");
  const moved = await poll(({ events }) => events.length > 0);
  await rename("Robert");
  await expect(seat(page, 1)).toContainText("Robert");
  await moved();
  await expect(page.getByRole("link", { name: "1 roll checked" })).toBeVisible();
});

test("a poll that reaches the server late brings its names with its move", async ({ visit, server }) => {
  const { page, players, table, rename, poll } = await watch(visit, server, (socket) => socket.close());
  const late = await poll();
  await rename("Bob");
  await (await poll(naming("Bob")))();
  await rename("Bert");
  await server.move(table, players, "roll");
  await late(await server.get(`/tables/${table.id}/events?seq=${table.seq}`));
  await expect(seat(page, 1)).toContainText("Bert");
});
