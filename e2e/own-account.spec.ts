import { communityOn, reason } from "../test/support/community.ts";
import { addSomeone, button, expectToFit, headline, link, seat } from "./support/board.ts";
import { expect, PHONE, test, uninstalled } from "./support/fixtures.ts";

test("a link says whose it is and what it will end, and once used says only that", async ({ visit, server }) => {
  const { importRows, linkFor } = await communityOn(server);
  const [zoe] = await importRows("Zoë,3");
  const phone = await visit(zoe.link, { player: await server.player("Ben") });
  await expect(phone.getByRole("main")).toContainText("This invitation is for Zoë");
  const who = phone.getByLabel("Who is this on this device?");
  await expect(who).toHaveValue("");
  await who.selectOption({ label: "Ben" });
  await expect(phone.getByRole("main")).toContainText("signed in as Ben");
  await button(phone, "Sign in").click();
  await phone.waitForURL(/online/);
  await phone.goto("/account");
  await phone.getByLabel("New password").fill("long enough");
  await button(phone, "Save the password").click();
  await expect(phone.getByText("Saved.")).toBeVisible();
  await phone.goto(zoe.link.replace(/^.*\//, "/"));
  await expect(phone.getByRole("main")).toHaveText("Sign inThis link has been used or has expired. Ask for a new one.");

  const laptop = await visit(await linkFor(zoe));
  await expect(laptop.getByRole("main")).toContainText(/for Zoë.*other device is signed out.*password stops working/);
  await button(laptop, "Sign in").click();
  await expect(laptop.getByLabel("New password")).toBeVisible();
  await expect(laptop.getByLabel("Current password")).toHaveCount(0);
  await phone.goto("/account");
  await expect(link(phone, "New here?")).toBeVisible();
});

test("a link goes to the child whom it is for, whoever had the device last", async ({ visit, server }) => {
  const { importRows } = await communityOn(server);
  const [leo, dad] = await importRows("Leo,1\nDad,2");
  const phone = await visit("/progress");
  for (const name of ["Leo", "Mia"]) await addSomeone(phone, name);
  for (const { link: address, name } of [leo, dad]) {
    await phone.goto(address.replace(/^.*\//, "/"));
    await button(phone, "Sign in").click();
    await expect(phone.getByText(`Playing as ${name}`)).toBeVisible();
  }
  await button(phone, "Play as Leo").click();
  await expect(phone.getByText("Playing as Leo")).toBeVisible();
  // Leo typed his name, so it stays. Dad's came with his account.
  for (const next of [
    () =>
      link(phone, /^Online/)
        .click()
        .then(() => button(phone, "Play as Dad").click()),
    String,
  ]) {
    await phone.goto("/account");
    await button(phone, "Sign out").click();
    await phone.waitForURL("/");
    await next();
  }
  await button(phone, "Mia").click();
  await expect(phone.getByRole("group", { name: "Who is playing?" }).getByRole("button")).toHaveText(["Leo", "Mia"]);
  await link(phone, /^Online/).click();
  await expect(phone.getByLabel("Your name")).toBeVisible();
});

test("an account comes back to the person who had it, unless it was deleted", async ({ visit, server }) => {
  const phone = await visit("/progress", { player: await server.player("Dragon") });
  await phone.getByText("Change my name").click();
  await phone.getByLabel("My new name").fill("Sam");
  await phone.keyboard.press("Enter");
  const password = "long enough";
  await phone.goto("/account");
  await phone.getByLabel("New password").fill(password);
  await button(phone, "Save the password").click();
  await expect(phone.getByText("Saved.")).toBeVisible();
  await button(phone, "Sign out").click();
  async function typeAccount() {
    await phone.waitForURL("/");
    await phone.goto("/sign-in");
    await phone.getByLabel("Name", { exact: true }).fill("dragon");
    return phone.locator("main option:checked");
  }
  await expect(await typeAccount()).toHaveText("Sam");
  await phone.getByLabel("Password", { exact: true }).fill(password);
  await button(phone, "Sign in").click();
  await phone.waitForURL(/online/);
  await phone.goto("/account");
  await phone.getByText("Delete my account").click();
  await phone.getByLabel("Password", { exact: true }).fill(password);
  await button(phone, "Delete it for good").click();
  await expect(await typeAccount()).toHaveText("Someone new");
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toContain("Dragon");
});

test("the desk confirms a held name, renews one invitation and deletes an unclaimed account", async ({
  visit,
  server,
}) => {
  const { gm, tryLink } = await communityOn(server);
  for (const name of ["Ann", "Ben"]) await server.player(name);
  const desk = await visit("/gm/members", {
    ...uninstalled(server),
    player: gm,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await desk.getByLabel("Or paste its cells").fill("Name,Level\nAnn,4\nBen,9\nCy,1\nDee,2\nTypo,3");
  await desk.getByRole("row", { name: /^Ann/ }).getByLabel("It is the same person").check();
  await button(desk, "Import 4 members").click();
  const member = (name) => desk.getByRole("listitem").filter({ has: link(desk, name) });
  await expect(member("Ann")).toContainText("Level 4");
  await expect(member("Ben")).toContainText("Level 0");
  async function copiedLinks() {
    await button(desk, "Copy them all").click();
    return (await desk.evaluate(() => navigator.clipboard.readText())).match(/http\S+/g);
  }
  const [cy, dee, typo] = await copiedLinks();

  await button(member("Cy"), "New link").click();
  await button(desk, "Make it").click();
  const renewed = await member("Cy").getByLabel("Invitation").inputValue();
  await button(member("Typo"), "Delete the account").click();
  await desk.getByLabel("Reason").fill("Misspelt.");
  await button(desk, "Confirm").click();
  await expect(desk.getByRole("main")).not.toContainText("Typo");
  expect(await copiedLinks()).toEqual([renewed, dee]);
  expect(await Promise.all([cy, typo, renewed, dee].map(tryLink))).toEqual([
    "404 link-used",
    "404 link-used",
    "200",
    "200",
  ]);
});

test("the desk unties a row from a member who was renamed", async ({ visit, server }) => {
  const { gm, importRows, moderate } = await communityOn(server);
  await moderate({ act: "rename", name: "John" }, (await importRows("Jon,9"))[0]);
  const desk = await visit("/gm/members", { player: gm });
  await desk.getByLabel("Or paste its cells").fill("Name,Level\nJon,1");
  await desk.getByLabel("This row is someone else now").click();
  await expect(desk.getByRole("row", { name: /^Jon/ })).toContainText("New");
  await button(desk, "Import 1 member").click();
  await expect(desk.getByRole("listitem").filter({ hasText: /Level \d/ })).toContainText([
    /John.*Level 9/,
    /Jon.*Level 1/,
  ]);
});

test("a round stays its winner's on the board, in the story, the replay, a post and the review", async ({
  visit,
  server,
}) => {
  const { gm, jack } = await communityOn(server);
  const [dee, ...players] = await Promise.all(["Dee", "Ann", "Bob", "Cy"].map((name) => server.player(name)));
  const { id } = await jack(players);
  await server.post(`/tables/${id}/interventions`, { act: "substitute", seat: 0, player: dee.id, reason }, gm);
  const page = await visit(`/tables/${id}`, {
    ...PHONE,
    ...uninstalled(server),
    permissions: ["clipboard-read", "clipboard-write"],
  });
  async function expectAnnsRound() {
    await expect(seat(page, 0)).toContainText("Dee");
    await expect(seat(page, 0).getByRole("img", { name: "0 rounds won, 1 round won by Ann" })).toBeVisible();
    await expect(seat(page, 0).getByText("Round won", { exact: true })).toBeHidden();
  }
  await expectAnnsRound();
  await expectToFit(page);
  await button(page, "Story").click();
  await expect(page.locator(".rounds")).toContainText("Ann wins round 1");

  await page.goto(`/tables/${id}/replay`);
  for (const _ of [1, 2, 3, 4, 5]) await button(page, "Next").click();
  await expectAnnsRound();
  await expect(headline(page)).toHaveText("Ann wins round 1");
  await button(page, "Copy as BBCode").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Dee: 0 rounds won, .*1 round won by Ann/);

  await page.goto(`/tables/${id}`);
  for (const loser of players.slice(1)) await server.post(`/tables/${id}/resignation`, {}, loser);
  await expect(headline(page)).toHaveText("Dee is the champion!");
  await button(page, "Review").click();
  await expect(page.getByRole("main")).toContainText("Ann / Dee");
});

test("a full device says so before a link is spent", async ({ visit, server }) => {
  const { importRows, tryLink } = await communityOn(server);
  const [zoe] = await importRows("Zoë,3");
  const page = await visit("/progress");
  await addSomeone(page, "Leo");
  await page.evaluate(() => {
    const device = JSON.parse(localStorage["brink:people"]);
    for (let count = 1; count < 200; count++)
      device.people.push({ id: `p${count}`, name: `Child ${count}`, tally: "t", settings: {}, games: {} });
    localStorage["brink:people"] = JSON.stringify(device);
  });
  await page.goto(zoe.link.replace(/^.*\//, "/"));
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toHaveText("This device keeps 200 people. Remove one first.");
  expect(await tryLink(zoe.link)).toBe("200");
});
