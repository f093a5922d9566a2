import { LANGUAGE_NAMES, LANGUAGES } from "../src/words/languages.ts";
import { expectAccessible } from "./support/axe.ts";
import { button, playOn, press, withDice, withSaved } from "./support/board.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";
import { wordsIn } from "./support/languages.ts";
import { follow, furnish, tour } from "./support/tour.ts";

/** Runs in the page: whatever can be seen or heard in Latin letters among Arabic ones, and whatever is cut off. */
function findFaults() {
  // People's own words are in <bdi>, or have a direction of their own.
  const VERBATIM = "bdi, :is(p, h2, a)[dir=auto], code, textarea, noscript, .too-old, [translate=no]";
  const KEPT =
    /[\u2066\u2068].*?\u2069|\b(Brink|CSV|JSON|BBCode|Markdown|QR|USB|A4|Letter|(HMAC-)?SHA-256|[kd][hl]|d\d+|p)\b/gs;
  const isEnglish = (text) => document.dir === "rtl" && /[a-z]/i.test(text.replace(KEPT, ""));
  const faults = isEnglish(document.title) ? [`English title: ${document.title}`] : [];
  for (const element of document.body.querySelectorAll("*")) {
    const nodes = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const own = nodes.map(({ data }) => data);
    const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"].flatMap(
      (name) => element.getAttribute(name) ?? [],
    );
    if (!element.closest(VERBATIM))
      faults.push(...[...own, ...spoken].filter(isEnglish).map((text) => `English: ${text} in <${element.localName}>`));

    // A long name ends in an ellipsis on purpose, and a wide chart scrolls.
    if (
      !element.checkVisibility() ||
      element.closest(".unseen, .seat-name, .standings bdi, .scrolls, svg, option, textarea")
    )
      continue;
    const lines = nodes.flatMap((node) => {
      const range = document.createRange();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
    const frames = [{ left: 0, right: innerWidth, top: -Infinity, bottom: Infinity }];
    for (let around = element; around; around = around.parentElement) {
      const { left, right, top, bottom } = around.getBoundingClientRect();
      if (/hidden|clip/.test(getComputedStyle(around).overflow) || around.matches(".button, .card"))
        frames.push({ left, right, top, bottom });
      // A seat's flags straddle its top edge, and what a champion says its bottom one.
      else if (around.matches(".seat"))
        frames.push({ left, right, top: -Infinity, bottom: element.matches(".said") ? Infinity : bottom });
      else if (around.matches(".message"))
        for (const actions of document.querySelectorAll(".actions:not(:empty)"))
          frames.push({ left: 0, right: innerWidth, top: -Infinity, bottom: actions.getBoundingClientRect().top });
    }
    // A line's box is a little taller than its letters.
    const slack = Number.parseFloat(getComputedStyle(element).fontSize) / 2;
    const spills = ({ left, right, top, bottom }) =>
      lines.some(
        (line) =>
          line.left < left - 1 || line.right > right + 1 || line.top < top - slack || line.bottom > bottom + slack,
      );
    if (frames.some(spills)) faults.push(`Cut off: ${element.outerHTML.slice(0, 150)}`);
  }
  const flags = [...document.querySelectorAll(".seat-flag, .seat-note")].map((flag) => flag.getBoundingClientRect());
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  if (flags.some((one) => flags.some((other) => meet(one, other)))) faults.push("Two of the seats' flags overlap");
  if (document.documentElement.scrollWidth > innerWidth) {
    const outside = [...document.body.querySelectorAll("*")].findLast((each) => {
      const { left, right } = each.getBoundingClientRect();
      return !each.closest(".scrolls") && (left < 0 || right > innerWidth);
    });
    faults.push(`It scrolls sideways: ${outside?.outerHTML.slice(0, 150)}`);
  }
  return [...new Set(faults)];
}

async function expectTranslated(page) {
  await expect(page.locator("html")).not.toHaveAttribute("lang", /^en/);
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  expect.soft(await page.evaluate(findFaults), page.url()).toEqual([]);
}

const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true };
const arabic = wordsIn("ar");

for (const [locale, screen, size] of [
  ...LANGUAGE_NAMES.slice(1).map((name) => [name, "a small phone", SMALL]),
  ["ar", "a laptop, for axe too", { colorScheme: "dark" }],
]) {
  const options = { ...size, locale };
  async function look(page) {
    await expect(page.locator("html")).toHaveAttribute("dir", LANGUAGES[locale].direction);
    await expectTranslated(page);
    if (size !== SMALL) await expectAccessible(page);
  }

  test(`every page is in ${locale}, and fits on ${screen}`, async ({ visit, server }) => {
    const { gm, players, paths } = await furnish(server);
    const voided = await server.moves(
      await server.seated(
        { game: "darkhound-jack", friendly: true, bots: [null, null, "perfect"] },
        players.slice(0, 2),
      ),
      players,
      "roll",
    );
    const order = (act, more?) =>
      server.post(`/tables/${voided.id}/interventions`, { act, reason: "So.", ...more }, gm);
    const leaver = await server.player("Leaver");
    await order("pause");
    await order("void", { round: 1 });
    await order("substitute", { seat: 0, player: leaver.id });
    await server.post("/me/deletion", {}, leaver);
    const more = [
      ...["", "/replay", "/rolls"].map((part) => `/tables/${voided.id}${part}`),
      ...[
        "/strategy/darkhound-jack",
        "/review/darkhound-jack?moves=10 7 9 9 4 11 stand stand",
        "/explore/target-100?moves=9x9",
      ],
      ...["/play/target-100?rolls=99", "/tables/none", "/archives?player=Nobody", `/players/${leaver.id}`],
    ];
    const page = await visit("/nowhere", { ...options, player: gm });
    await tour(page, [...paths, ...more], { look, open: (url) => visit(url, options), say: wordsIn(locale) });
  });
}

for (const [game, moves, faces] of [
  ["target-100", "6x10 5x10 6x10 4x1 ".concat("1x1 ".repeat(6)), [1, 6]],
  ["darkhound-jack", "10 1 1 11", [10, 9, 8, 11, 3]],
]) {
  deviceTest(
    `${game} is played to its end in another language, with only the first part of the catalogue`,
    async ({ visit }) => {
      const page = await visit(`/play/${game}?computer=1`, {
        ...PHONE,
        locale: "ar",
        prepare: (opening) => withSaved(`${game}:computer`, { moves })(opening).then(() => withDice(faces)(opening)),
      });
      // The rest comes with the solver, which looks for mistakes once the game is over.
      const catalogues = () =>
        page.evaluate(
          () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/words-")).length,
        );
      await playOn([page], async (names) => {
        await expectTranslated(page);
        expect(await catalogues()).toBe(1);
        return names[0];
      });
      await button(page, arabic("Menu")).click();
      await expectTranslated(page);
    },
  );
}

test("a refusal, the coach and the arrow keys follow the language", async ({ visit, server }) => {
  await server.player("Ann");
  const page = await visit("/roller", {
    locale: "ar",
    prepare: withSaved("target-100", { moves: "4x10 5x1 6x1 5x10" }),
  });
  await page.getByLabel(arabic("Your name")).fill("ann");
  await button(page, arabic("Roll")).click();
  await expect(page.getByRole("alert")).toHaveText(arabic("Someone already has that name. Try another."));

  await follow(page, "/play/target-100");
  await button(page, arabic("Menu")).click();
  await page.getByLabel(arabic("Coach")).check();
  await button(page, arabic("Close")).click();
  await press(page, arabic("Roll Die"));
  await page.locator(".coach .options").waitFor();
  await expectTranslated(page);

  await follow(page, "/review/target-100?moves=40 5");
  await page.getByText(arabic("The whole game, move by move")).click();
  await page.locator("summary").first().blur();
  const slider = page.getByRole("slider");
  await expect(slider).toHaveValue("4");
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveValue("3");
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveValue("4");
});
