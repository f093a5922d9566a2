import { button, headline, press } from "./support/board.ts";
import { classFor } from "./support/classes.ts";
import { deviceTest, expect, PHONE, test } from "./support/fixtures.ts";

const voice = (name, lang = "en-US", voiceURI = name) => ({ name, lang, voiceURI, localService: true });

/** As WebKit on an iPad: `speak` drops everything, with no event, until it has once run inside a tap. */
const likeWebKit = (voices) => (page) =>
  page.addInitScript((given) => {
    window.heard = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text = "") {
        this.text = text;
      }
    };
    let isAllowed = false;
    function speak(utterance) {
      isAllowed ||= ["touchend", "click", "change", "keydown"].includes(window.event?.type);
      if (!isAllowed || !utterance.text) return;
      window.heard.push(`${utterance.voice.name}: ${utterance.text}`);
      setTimeout(() => [utterance.onstart?.(), utterance.onend?.()]);
    }
    Object.assign(speechSynthesis, { getVoices: () => given, speak });
  }, voices);

const lastHeard = (page) => () => page.evaluate(() => window.heard.at(-1) ?? "");

async function switchOn(page) {
  await page.locator(".board-bar button[aria-haspopup]").last().click();
  await page.getByRole("dialog").getByRole("checkbox").last().check();
}

test("after a reload, one tap brings a pupil's voice back, with what it had missed", async ({ visit, server }) => {
  const { path, pupilAt, step } = await classFor(visit, server, ["Ann"]);
  const page = await pupilAt(path, 0, { ...PHONE, prepare: likeWebKit([voice("Samantha")]) });
  await switchOn(page);
  await step("roll", { face: 4 });
  await page.reload();
  await expect(headline(page)).toHaveText("The die shows 4");
  await button(page, "Read aloud").tap();
  await expect.poll(lastHeard(page)).toContain("The die shows 4");
  await expect(button(page, "Read aloud")).toHaveCount(0);
  await step("reveal");
  await expect.poll(lastHeard(page)).toContain("You have 4");
});

deviceTest("after a reload, a board speaks from the first press", async ({ visit }) => {
  const page = await visit("/play/target-100", { prepare: likeWebKit([voice("Samantha")]) });
  await switchOn(page);
  await page.reload();
  await press(page, "Roll Die");
  await expect.poll(lastHeard(page)).toContain("Player 1 rolls");
});

deviceTest("the voice is an ordinary one of the right language and region", async ({ visit }) => {
  const joke = (name) => voice(name, "en-US", `com.apple.speech.synthesis.voice.${name}`);
  for (const [lang, wanted, voices] of [
    ["en", "Samantha", ["Albert", "Bad News", "Bells", "Samantha"].map((name) => voice(name))],
    ["en", "Ava", [joke("Albert"), voice("Eddy", "en-US", "com.apple.eloquence.en-US.Eddy"), voice("Ava")]],
    ["en", "American", [voice("Indian", "en_in"), voice("Odd", ""), voice("American", "en_us")]],
    ["es", "Spanish", [voice("Estonian", "est-EST-f000"), voice("Spanish", "spa-ESP-f000")]],
  ]) {
    const page = await visit(`/play/target-100?lang=${lang}`, { prepare: likeWebKit(voices) });
    await switchOn(page);
    await expect.poll(lastHeard(page)).toMatch(new RegExp(`^${wanted}:`));
  }
});
