import { button, expectToFit, headline, link, press } from "./support/board.ts";
import { atDesk } from "./support/classes.ts";
import { expect, SMALL, test } from "./support/fixtures.ts";

const NIGHT = 14 * 3_600_000;

test("a card that is opened at home puts nobody in tomorrow's lesson, even in a tab left open", async ({
  visit,
  server,
}) => {
  const { teacher, id, key, cards } = await atDesk(visit, server, "Mia\nLeo\nAva");
  const dueAt = new Date(Date.now() + 4 * NIGHT).toISOString();
  await server.post(`/classes/${id}/homework`, { kind: "rounds", count: 1, dueAt }, key);
  const [mia, leo, ava] = await Promise.all(cards.map(({ card }) => visit(`/join/${id}#${card}`, SMALL)));
  await expect(teacher.getByText("3 pupils are here")).toBeVisible();
  await link(mia, "Homework for").click();
  await expect(teacher.getByText("Not here: Mia")).toBeVisible();
  await leo.goto("about:blank");
  await expect(teacher.getByText("Not here: Leo, Mia")).toBeVisible();

  await ava.clock.setFixedTime(Date.now() + NIGHT);
  await server.pass(NIGHT);
  await expect(headline(ava)).toHaveText("Are you here for the lesson?");
  await expectToFit(ava);
  await teacher.goto(`/class/${id}`);
  await leo.goto(`/join/${id}`);
  await expect(teacher.getByRole("heading", { name: "1 pupil ready" })).toBeVisible();
  await button(teacher, "4").click();
  await press(leo, "Multiply by 10");
  await expect(teacher.getByText("1 of 1 have chosen")).toBeVisible();

  await press(ava, "I'm here", "Add As Is");
  await expect(teacher.getByText("2 of 2 have chosen")).toBeVisible();
});

test("opening the join link makes no pupil, and a new child can join on a removed pupil's tablet", async ({
  visit,
  server,
}) => {
  const teacher = await visit("/classroom");
  await button(teacher, "Start a class").click();
  await teacher.waitForURL(/class\//);
  const tablet = await visit(teacher.url().replace("/class/", "/join/"), SMALL);
  await expect(tablet.locator("h1")).toHaveText("Join the class");
  expect(await server.store.db.selectFrom("class_events").selectAll().execute()).toEqual([]);
  await button(tablet, "Join").click();
  const name = tablet.locator(".seat-name");
  const first = await name.textContent();

  async function remove(pupil) {
    await button(teacher, "Menu").click();
    await teacher.getByText("Remove a pupil").click();
    await button(teacher, `Remove ${pupil}`).click();
    await expect(tablet.getByRole("alert")).toContainText("taken you out");
    await button(tablet, "Someone else's turn").click();
    await expect(tablet.locator(".sharers button")).toHaveCount(0);
    await button(tablet, "Join").click();
  }
  await remove(first);
  await expect(headline(tablet)).toHaveText("You're in!");
  await expect(teacher.getByRole("dialog").getByText("Joined on a removed pupil's device")).toBeVisible();
  await button(teacher, "Close").click();
  await expect(teacher.getByText("Someone has joined on a removed pupil's device")).toBeVisible();
  await expectToFit(teacher);
  await remove(await name.textContent());
  await expect(tablet.getByRole("alert")).toContainText("Ask your teacher for a card");
});

test("a pupil who was removed in an earlier lesson is let back in from the menu", async ({ visit, server }) => {
  const { teacher, id, key, cards } = await atDesk(visit, server, "Mia");
  const mia = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  await expect(headline(mia)).toHaveText("You're in!");
  for (const command of [
    { act: "remove", pupil: 0 },
    { act: "roll", beat: 0 },
    { act: "next-lesson", beat: 1 },
  ])
    await server.post(`/classes/${id}/teacher`, command, key);
  await expect(mia.getByRole("alert")).toContainText("taken you out");
  await teacher.goto(`/class/${id}`);
  await button(teacher, "Menu").click();
  await teacher.getByText("Removed pupils").click();
  await button(teacher, `Let back in ${cards[0].name}`).click();
  await expect(teacher.getByRole("dialog").getByRole("listitem")).toHaveText(`${cards[0].name}Back in`);
  await expect(headline(mia)).toHaveText("You're in!");
});

test("the class's link brings in nobody who is not asked, and a teacher can undo a wrong tap", async ({
  visit,
  server,
}) => {
  const { teacher, id, cards } = await atDesk(visit, server, "Mia");
  const first = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  await expect(headline(first)).toHaveText("You're in!");
  await first.goto("about:blank");
  await expect(teacher.getByText("Nobody is here yet")).toBeVisible();
  const tab = await first.context().newPage();
  await tab.goto(`/join/${id}`);
  await expect(tab.locator("h1")).toHaveText("Who are you?");
  await tab.reload();
  await button(tab, cards[0].name).click();
  await expect(headline(tab)).toHaveText("You're in!");

  await teacher.goto(`/class/${id}`);
  await button(teacher, "Menu").click();
  await teacher.getByText("Someone is not here").click();
  await teacher.getByRole("button", { name: /is not here/ }).click();
  await expect(button(teacher, "Left out")).toBeVisible();
  await expect(button(tab, "I'm here")).toBeVisible();
  await tab.reload();
  await expect(button(tab, "I'm here")).toBeVisible();
  await teacher.goto(`/class/${id}/desk`);
  await expect(teacher.getByText("Nobody is here yet")).toBeVisible();
  await press(tab, "I'm here");
  await expect(teacher.getByText("1 pupil is here")).toBeVisible();
  // The departure of a tab on another tablet is not the teacher's word, so this one arrives again.
  await Promise.all([
    tab.waitForResponse(/arrival/),
    server.post(`/classes/${id}/pupil/departure`, {}, { token: cards[0].card }),
  ]);
  await expect(headline(tab)).toHaveText("You're in!");
});

test("a tablet's last user leaves as it is handed on, a classmate stays, and homework brings nobody in", async ({
  visit,
  server,
}) => {
  const { teacher, id, key, cards } = await atDesk(visit, server, "Mia\nLeo\nAva");
  const tablet = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  await expect(headline(tablet)).toHaveText("You're in!");
  // As next week, when the tablet opens as Mia in someone else's hands.
  await tablet.reload();
  await expect(headline(tablet)).toHaveText("You're in!");
  for (const { card, name } of cards.slice(1)) {
    await tablet.goto(`/join/${id}#${card}`);
    await expect(tablet.locator(".seat-name")).toHaveText(name);
    await expect(headline(tablet)).toHaveText("You're in!");
  }

  const dueAt = new Date(Date.now() + NIGHT).toISOString();
  const homework = await server.post(`/classes/${id}/homework`, { kind: "rounds", count: 1, dueAt }, key);
  const newcomer = await visit(`/join/${id}/homework/${homework.id}`, SMALL);
  await newcomer.getByText("I am new").click();
  await button(newcomer, "Join").click();
  await press(newcomer, "Roll Die", "Add As Is");
  await expect(teacher.locator(".roster li")).toHaveCount(4);
  await expect(teacher.getByText("2 pupils are here")).toBeVisible();
  await expect(teacher.getByText(/Not here: .*Mia/)).toBeVisible();
});
