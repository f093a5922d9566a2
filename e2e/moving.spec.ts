import { readFileSync } from "node:fs";
import { addSomeone, button, home, link, NEARLY_WON, nameSeat, press, seat, withSaved } from "./support/board.ts";
import { expect, PHONE, deviceTest as test, uninstalled } from "./support/fixtures.ts";

const OFFER = "This browser may forget your badges.";

async function afterAWin(visit, options = {}) {
  const page = await visit("/play/target-100?computer=1", {
    ...options,
    async prepare(opening) {
      await withSaved("target-100:computer", NEARLY_WON)(opening);
      await options.prepare?.(opening);
    },
  });
  await nameSeat(page, 0, "Mia");
  // The solver comes only once the next game has begun, and the badge that needs it is still hers.
  let resolve = String;
  const begun = new Promise((given) => (resolve = given));
  await page.route("**/thread-*.js", (route) => begun.then(() => route.continue()));
  await press(page, "Add As Is", "Play Sage", "Roll Die");
  resolve();
  await page.waitForFunction(() => localStorage["brink:people"].includes("flawless"));
  await home(page);
  return page;
}

test("a person goes to another device by file or by link, and twice is the same as once", async ({ visit }) => {
  const old = await afterAWin(visit, PHONE);
  await link(old, "Keep a copy").click();
  const [download] = await Promise.all([old.waitForEvent("download"), button(old, "Save a file").click()]);
  const file = { name: download.suggestedFilename(), mimeType: "application/json" };
  const text = readFileSync(await download.path(), "utf8");
  await button(old, "Link or QR code").click();
  await expect(old.getByRole("img", { name: "QR code" })).toBeVisible();
  const url = await old.getByLabel("Link", { exact: true }).inputValue();
  await old.keyboard.press("Escape");
  await home(old);
  await expect(link(old, "Badges and bests of Mia")).toBeVisible();
  await expect(old.getByText(OFFER)).toHaveCount(0);

  const asked = [];
  const phone = await visit(url, { ...PHONE, prepare: (page) => page.on("request", (each) => asked.push(each.url())) });
  await button(phone, "Bring them here").click();
  await expect(phone).toHaveURL(/\/progress$/);
  expect(asked.join()).not.toContain("person=");
  for (const buffer of [Buffer.from(text), Buffer.from(`\uFEFF${text}`, "utf16le")]) {
    await phone.getByLabel("Choose their file").setInputFiles({ ...file, buffer });
    await button(phone, "Bring them here").click();
    await expect(phone.getByText("Mia is here")).toBeVisible();
  }
  await expect(phone.getByRole("row", { name: /Pip/ })).toHaveText("Pip (bot)100");
  await phone.getByLabel("Choose their file").setInputFiles({ ...file, buffer: Buffer.from(text.slice(0, 200)) });
  await expect(phone.getByRole("alert")).toContainText("damaged or cut short");
  await button(phone, "Carry on").click();
  await expect(seat(phone, 1)).toContainText("Sage");
  await expect(button(phone, "Add As Is")).toBeEnabled();
});

test("a copy of a namesake is asked about once, and never preset to the other child", async ({ visit }) => {
  const prepare = withSaved("darkhound-jack:computer", { names: ["Mia"], moves: "10 1 1 11" });
  const old = await visit("/progress", { prepare });
  await button(old, "Link or QR code").click();
  const address = await old.getByLabel("Link", { exact: true }).inputValue();
  const page = await visit("/progress");
  await addSomeone(page, "Mia");
  await page.goto(address);
  await button(page, "Bring them here").click();
  await expect(page.getByRole("alert")).toHaveText("Choose who this is.");
  await page.getByLabel("Who is this on this device?").selectOption({ label: "Someone new" });
  await button(page, "Bring them here").click();
  await page.goto(address);
  await expect(page.getByRole("dialog")).toContainText("added to what Mia (2) has here");
  await button(page, "Bring them here").click();
  await expect(page.getByRole("row", { name: /Level/ })).toHaveText("Level1");
  await button(page, "Mia").click();
  await expect(page.getByRole("row", { name: /Level/ })).toHaveCount(0);
});

test("the browser is asked to keep what is earned, and a copy is offered only if it will not", async ({
  visit,
  server,
}) => {
  for (const granted of [true, false]) {
    const prepare = (page) =>
      page.addInitScript((answer) => {
        navigator.storage.persist = async () => answer;
      }, granted);
    const page = await afterAWin(visit, { ...uninstalled(server), prepare });
    await page.reload();
    await expect(link(page, "Badges and bests of Mia")).toBeVisible();
    await expect(page.getByText(OFFER)).toHaveCount(granted ? 0 : 1);
    if (!granted) await button(page, "Not now").click();
    await expect(page.getByText(OFFER)).toHaveCount(0);
  }
});
