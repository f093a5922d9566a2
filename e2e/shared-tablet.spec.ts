import { button, expectToFit, headline, link, press } from "./support/board.ts";
import { answer, atDesk } from "./support/classes.ts";
import { expect, SMALL, test } from "./support/fixtures.ts";

test("a shared tablet changes pupil in one tap, and forgets one whose card is replaced or who is erased", async ({
  visit,
  server,
}) => {
  const { teacher, id, cards } = await atDesk(visit, server, "Mia\nLeo");
  const tablet = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  const name = tablet.locator(".seat-name");
  await expect(name).toHaveText(cards[0].name);
  await tablet.goto(`/join/${id}#${cards[1].card}`);
  await expect(name).toHaveText(cards[1].name);
  await button(tablet, cards[0].name).click();
  await expect(name).toHaveText(cards[0].name);
  await expectToFit(tablet);
  const second = await tablet.context().newPage();
  await second.goto(`/join/${id}`);
  await button(second, cards[1].name).click();
  await expect(second.locator(".seat-name")).toHaveText(cards[1].name);
  await tablet.reload();
  await expect(name).toHaveText(cards[0].name);
  await second.close();

  await teacher.getByRole("button", { name: "Mia" }).click();
  await button(teacher, "Replace their card").click();
  await button(teacher, "Replace it").click();
  await expect(tablet.locator("h1")).toHaveText("Who are you?");
  await button(tablet, cards[1].name).click();
  await expect(name).toHaveText(cards[1].name);
  await tablet.goto(`/join/${id}#${cards[0].card}`);
  await expect(tablet.getByRole("alert")).toContainText("ask your teacher for a new card");
  await button(teacher, "Erase them").click();
  await button(teacher, "Erase for good").click();
  await expect(teacher.locator(".roster li")).toHaveText([/Leo/]);

  await button(tablet, cards[1].name).click();
  await teacher.getByText("Delete this class").click();
  await button(teacher, "Delete it now").click();
  await expect(tablet.locator("h1")).toHaveText("This class has gone");
});

test("each tab of a shared tablet stays its own pupil's, and sends their work after it has changed hands", async ({
  visit,
  server,
}) => {
  const { id, key, cards } = await atDesk(visit, server, "Mia\nLeo");
  const teach = (command) => server.post(`/classes/${id}/teacher`, command, key);
  const { beat } = await teach({ act: "switch", switches: { adding: true } });
  const mia = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  await expect(headline(mia)).toHaveText("You're in!");
  const leo = await mia.context().newPage();
  await leo.goto(`/join/${id}#${cards[1].card}`);
  await expect(leo.locator(".seat-name")).toHaveText(cards[1].name);

  const reconnected = mia.waitForEvent("websocket");
  await mia.evaluate(() => dispatchEvent(new Event("online")));
  await (await reconnected).waitForEvent("framereceived");
  await teach({ act: "roll", beat, face: 4 });
  await expect(headline(mia)).toHaveText("The die shows 4");
  await expect(mia.locator(".seat-name")).toHaveText(cards[0].name);

  const work = (url) => /\/pupil(\/sums)?$/.test(url.href) && !url.href.includes("/door/");
  await mia.route(work, (route) => route.abort());
  await press(mia, "Multiply by 10");
  await answer(mia, "4", "40");
  await expect(mia.getByRole("alert")).toContainText("Your place is safe");
  for (const name of ["Menu", "Someone else's turn", cards[1].name]) await button(mia, name).click();
  await expect(mia.locator(".seat-name")).toHaveText(cards[1].name);
  await mia.unroute(work);
  await expect(mia.getByRole("alert")).toHaveCount(0);
  await expect
    .poll(async () => (await server.get(`/classes/${id}/teacher`, key)).pupils.filter(({ chosen }) => chosen))
    .toMatchObject([{ name: cards[0].name }]);
  await teach({ act: "reveal", beat: beat + 1 });
  await expect
    .poll(async () => (await server.get(`/classes/${id}/report`, key)).pupils)
    .toMatchObject([{ sums: 1, rightFirstTime: 0 }, { sums: 0 }]);
});

test("on a shared tablet, one pupil's late leaving or hidden tab changes nothing for the next", async ({
  visit,
  server,
}) => {
  const { id, key, cards } = await atDesk(visit, server, "Mia\nLeo");
  const tablet = await visit(`/join/${id}#${cards[0].card}`, SMALL);
  await expect(headline(tablet)).toHaveText("You're in!");
  await tablet.goto("/join");
  await tablet.goto(`/join/${id}#${cards[1].card}`);
  await expect(tablet.locator(".seat-name")).toHaveText(cards[1].name);

  let isBlocked = true;
  await tablet.route(/door\/pupil$/, (route) =>
    isBlocked && route.request().postDataJSON().forget ? route.abort() : route.continue(),
  );
  for (const name of ["Menu", "Take me off this device", "Someone else's turn", cards[0].name])
    await button(tablet, name).click();
  await expect(button(tablet, cards[1].name)).toBeVisible();
  isBlocked = false;
  await expect(button(tablet, cards[1].name)).toHaveCount(0);
  await expect(tablet.locator(".seat-name")).toHaveText(cards[0].name);

  const show = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const look = () => server.get(`/classes/${id}/teacher`, key);
  const teach = async (command) =>
    server.post(`/classes/${id}/teacher`, { beat: (await look()).beat, ...command }, key);
  await teach({ act: "roll", face: 4 });
  await expect(headline(tablet)).toHaveText("The die shows 4");
  await tablet.evaluate(show, true);
  await teach({ act: "next-lesson" });
  await expect(headline(tablet)).not.toHaveText("The die shows 4");
  const present = async () => (await look()).pupils.filter(({ away }) => !away).map(({ name }) => name);
  expect(await present()).toEqual([]);
  await tablet.evaluate(show, false);
  await expect.poll(present).toEqual([cards[0].name]);
});

test("two cards opened at once in two tabs stay two pupils through a dropped network, in a lesson and at homework", async ({
  visit,
  server,
}) => {
  const { id, key, cards } = await atDesk(visit, server, "Mia\nLeo");
  const path = `/classes/${id}`;
  const dueAt = new Date(Date.now() + 86_400_000).toISOString();
  await server.post(`${path}/homework`, { kind: "rounds", count: 1, dueAt }, key);
  const mia = await visit("/join", SMALL);
  const tablet = mia.context();
  const tabs = [mia, await tablet.newPage()];
  const eachTab = (work) => Promise.all(tabs.map(work));
  const expectOwnNames = () => eachTab((tab, pupil) => expect(tab.locator(".seat-name")).toHaveText(cards[pupil].name));

  const unnamed = [];
  const check = (url, body?) =>
    /api.*\/(pupil|homework)\b/.test(url) && !/pupil(=|":)\d/.test(url + body) && unnamed.push(url);
  tablet.on("request", (request) => check(request.url(), request.postData()));
  for (const tab of tabs) tab.on("websocket", (socket) => check(socket.url()));

  // Both cards set off before either is answered.
  const held = [];
  await tablet.route(
    /door\/card$/,
    (route) => held.push(route) === 2 && Promise.all(held.map((each) => each.continue())),
  );
  await eachTab((tab, pupil) => tab.goto(`/join/${id}#${cards[pupil].card}`));
  await expectOwnNames();
  await eachTab((tab) => expect(headline(tab)).toHaveText("You're in!"));

  const choices = ["Multiply by 10", "Add As Is"];
  async function chooseOffline() {
    await tablet.setOffline(true);
    for (const [pupil, tab] of tabs.entries()) await press(tab, choices[pupil]);
    await eachTab((tab) => expect(tab.getByRole("alert")).toContainText("Your place is safe"));
    await tablet.setOffline(false);
    await eachTab((tab) => expect(tab.getByRole("alert")).toHaveCount(0));
    await expectOwnNames();
  }
  const { beat } = await server.post(`${path}/teacher`, { act: "roll", beat: 0, face: 4 }, key);
  await eachTab((tab) => expect(headline(tab)).toHaveText("The die shows 4"));
  await chooseOffline();
  await expect(headline(tabs[1])).toHaveText("You chose 4");
  await server.post(`${path}/teacher`, { act: "reveal", beat }, key);

  for (const tab of tabs) {
    await button(tab, "Menu").click();
    await link(tab, "Homework for").click();
    await press(tab, "Roll Die");
  }
  await chooseOffline();
  for (const [pupil, by] of [10, 1].entries())
    await expect
      .poll(async () =>
        (await server.get(`${path}/report/${pupil}`, key)).work.map(({ rounds }) => rounds[0].multipliers),
      )
      .toEqual([[by], [by]]);
  expect(unnamed).toEqual([]);
});
