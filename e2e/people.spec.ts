import {
  addSomeone,
  button,
  headline,
  home,
  link,
  message,
  NEARLY_WON,
  nameSeat,
  press,
  seat,
  seatName,
  typeName,
  withDice,
  withSaved,
} from "./support/board.ts";
import { expect, test as onlineTest, PHONE, deviceTest as test } from "./support/fixtures.ts";

const COMPUTER = "Play the computer: Target 100";

test("a brother and a sister each keep their own game and progress", async ({ visit }) => {
  const page = await visit("/play/target-100?computer=1", { prepare: withSaved("target-100:computer", NEARLY_WON) });
  await nameSeat(page, 0, "Mia");
  await home(page);
  await link(page, "Who is playing?").click();
  await addSomeone(page, "Max");
  await home(page);
  await link(page, "Play the computer: Target 100").click();
  await expect(seatName(page, 0)).toHaveText("Max");
  await expect(message(page)).toContainText("Get close to 100 in 6 rolls.");
  await press(page, "Roll Die");

  await home(page);
  await button(page, "Mia").click();
  await link(page, "Play the computer: Target 100").click();
  await press(page, "Add As Is");
  await expect(headline(page)).toHaveText("Mia is the champion!");
  await home(page);
  await expect(page.getByRole("img", { name: "beaten" })).toHaveCount(1);
  await button(page, "Max").click();
  await expect(page.getByRole("img", { name: "beaten" })).toHaveCount(0);
  await link(page, "Play the computer: Target 100").click();
  await expect(message(page)).toContainText("You choose: add");
  await button(page, "Rules").click();
  await expect(page.getByRole("heading", { name: "Don't go over 100" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Add As Is")).toBeEnabled();
});

test("a child with no name yet finds her game again after her brother's turn", async ({ visit }) => {
  const page = await visit("/play/target-100?computer=1", { prepare: withDice([3]) });
  await press(page, "Roll Die", "Multiply by 10");
  await home(page);
  await link(page, "Who is playing?").click();
  await addSomeone(page, "Leo");
  await home(page);
  await button(page, "Player 1").click();
  await link(page, "Play the computer: Target 100").click();
  await expect(seat(page, 0)).toContainText("70 to go");
});

test("two who name their seats are two people, and taking a seat takes nobody's game", async ({ visit }) => {
  const page = await visit("/play/target-100", { ...PHONE, prepare: withDice([3]) });
  await nameSeat(page, 0, "Mia");
  await expect(seatName(page, 0)).toBeFocused();
  await nameSeat(page, 1, "Leo");
  await home(page);
  await link(page, COMPUTER).click();
  await press(page, "Roll Die", "Multiply by 10");
  await button(page, "Menu").click();
  await page.getByLabel("Hide the previews").check();
  await button(page, "Close").click();

  await seatName(page, 0).click();
  await page.getByText("Change my name").click();
  await page.getByLabel("My new name").fill("leo");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("already plays here");
  await expect(page.getByLabel("My new name")).toHaveValue("leo");
  await button(page, "Leo").click();
  await expect(seatName(page, 0)).toHaveText("Leo");
  await expect(seat(page, 0)).toContainText("100 to go");
  await press(page, "Roll Die");
  await expect(button(page, "Add As Is")).toHaveAccessibleDescription("+3 → 3");
  await seatName(page, 0).click();
  await button(page, "Mia").click();
  await expect(seat(page, 0)).toContainText("70 to go");
});

test("a name given after a first win gets the win, and Back changes nobody's rival", async ({ visit }) => {
  const page = await visit("/play/target-100?computer=1&seats=me,sensible");
  await expect(seat(page, 1)).toContainText("Sage");
  await home(page);
  await link(page, "Who is playing?").click();
  await addSomeone(page, "Leo");
  await page.goBack();
  await page.goBack();
  await expect(seatName(page, 0)).toHaveText("Leo");
  await expect(seat(page, 1)).toContainText("Pip");

  const won = await visit("/play/target-100?computer=1", { prepare: withSaved("target-100:computer", NEARLY_WON) });
  await press(won, "Add As Is");
  await nameSeat(won, 0, "Zoe");
  await expect(headline(won)).toHaveText("Zoe is the champion!");
  await won.goto("/progress");
  await expect(won.getByRole("heading", { level: 1 })).toHaveText("Badges and bests of Zoe");
  await expect(won.getByRole("row", { name: /Pip/ })).toHaveText("Pip (bot)100");
  await expect(won.getByRole("group", { name: "Who is playing?" })).toHaveCount(0);
});

test("a guest who gives a known name is asked whose the level is, and a tab stays its own person's", async ({
  visit,
}) => {
  const page = await visit("/play/darkhound-jack", {
    prepare: withSaved("darkhound-jack", { names: ["Player 1", "Bob"], moves: "10 1 1 11" }),
  });
  await expect(seat(page, 0)).toContainText("Level 1");
  const tab = await page.context().newPage();
  await tab.goto("/progress");
  await addSomeone(tab, "Ann");
  await typeName(page, 0, "ann");
  await page.keyboard.press("Enter");
  await button(page, "Yes, and all that Player 1 has played is mine").click();
  await expect(seat(page, 0)).toContainText(/Ann.*Level 1/);
  await expect(tab.getByRole("row", { name: /Level/ })).toHaveText("Level1");

  await typeName(page, 2, "Bob");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("add a letter");
  await page.keyboard.press("Escape");
  await addSomeone(tab, "Cy");
  await typeName(page, 2, "cy");
  await page.keyboard.press("Enter");
  await button(page, "No, I am another Cy").click();
  await page.getByLabel("What is your name?").fill("Cy B");
  await button(page, "That's me").click();
  await expect(seatName(page, 2)).toHaveText("Cy B");

  await button(tab, "Bob").click();
  await page.goto("/play/darkhound-jack?computer=1");
  await expect(seat(page, 0)).toContainText(/Ann.*Level 1/);
});

test("a bot in a shared game is still there when it is opened again", async ({ visit }) => {
  const page = await visit("/play/target-100");
  await button(page, "Menu").click();
  await page.getByRole("combobox", { name: "Player 2" }).selectOption("perfect");
  await page.goto("/");
  await link(page, "Play together: Target 100").click();
  await expect(seat(page, 1)).toContainText("Oracle");
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "House rules" }).click();
  await button(page, "Coins").click();
  await link(page, "Play Target 100").click();
  await expect(seat(page, 1)).toContainText("Oracle");
});

test("a save that fails is told on every page, and a store that cannot be read is put aside", async ({ visit }) => {
  const full = await visit("/progress");
  await full.getByLabel("What is your name?").fill("Mia");
  await full.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await full.keyboard.press("Enter");
  await home(full);
  await expect(full.getByRole("alert")).toContainText("This browser is not saving");
  await expect(link(full, "Badges and bests of Mia")).toBeVisible();

  const page = await visit("/play/target-100");
  await press(page, "Roll Die");
  await page.evaluate(() => localStorage.setItem("brink:people", '{"people":[7]'));
  await page.reload();
  await press(page, "Roll Die");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  expect(await page.evaluate(() => localStorage["brink:people:damaged"])).toContain("[7]");
});

onlineTest(
  "each person plays online as themselves, also after the browser has erased its storage",
  async ({ visit, server }) => {
    const [leo, rival] = [await server.player("Leo"), await server.player()];
    const { id } = await server.seated({ game: "target-100" }, [leo, rival]);
    const page = await visit("/", { player: leo });
    await expect(link(page, /^Online/)).toContainText("1 waiting for you");
    await link(page, "Who is playing?").click();
    await addSomeone(page, "Mia");
    await expect(link(page, /^Online/)).not.toContainText("waiting");
    await link(page, /^Online/).click();
    await page.getByLabel("Your name").fill("Mia M");
    await button(page, "Make a table").click();
    await page.waitForURL(/tables\//);
    await link(page, /^Online/).click();
    await expect(page.getByText("Playing as Mia M")).toBeVisible();

    await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    await page.goto("/");
    await expect(link(page, /^Online/)).toContainText("1 waiting for you");
    await button(page, "Mia M").click();
    await page.goto(`/tables/${id}`);
    await expect(page.getByText("Watching")).toBeVisible();
    await button(page, "Play as Leo").click();
    await press(page, "Roll Die", "Add As Is");

    await page.goto("/progress");
    await button(page, "Remove Leo").click();
    await expect(page.getByRole("dialog")).toContainText("no password");
    await button(page, "Remove").click();
    await expect.poll(async () => (await server.get("/me", leo)).player).toBeNull();
    await link(page, /^Online/).click();
    await expect(page.getByLabel("Your name")).toBeVisible();
    await button(page, "Play as Mia M").click();
    await expect(page.getByText("Playing as Mia M")).toBeVisible();
  },
);
