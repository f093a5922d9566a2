import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ServerProcess } from "../support/process.ts";
import { ENGINES, launch } from "./webdriver.ts";

const ONE_FILE = new URL("../../dist/file/brink.html", import.meta.url).href;
const PICTURES = "test-results/browsers";
const data = mkdtempSync(join(tmpdir(), "brink-"));
const server = new ServerProcess(["--data", data]);
const browsers = {};

beforeAll(async () => {
  mkdirSync(PICTURES, { recursive: true });
  await server.start();
  for (const engine of ENGINES) browsers[engine] = await launch(engine);
});

afterEach(async ({ task }) => {
  for (const [engine, browser] of Object.entries(browsers)) {
    const name = `${task.suite.name} ${task.name} ${engine}`.replace(/\W+/g, "-");
    if (await browser.run(() => document.querySelector("#app") !== null)) {
      writeFileSync(join(PICTURES, `${name}.png`), await browser.screenshot());
      expect(await browser.run(() => window.faults)).toEqual([]);
    }
    await browser.open("about:blank");
  }
});

afterAll(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
});

async function playToTheEnd(browser) {
  for (;;) {
    const name = await browser.wait(() =>
      document.querySelector('.seat:is([data-standing="champion"], [data-standing="tied"])')
        ? "Review"
        : document.querySelector('.actions [aria-disabled="false"]')?.getAttribute("aria-label"),
    );
    await browser.press(name);
    if (name === "Review") return browser.see("Well done");
  }
}

describe.each(ENGINES)("%s", (engine) => {
  describe.each([
    [`${engine} from a server`, () => server.url],
    [`${engine} from a disk`, () => `${ONE_FILE}#`],
  ])("%s", (_, base) => {
    test("Target 100 survives a reload and is reviewed", async () => {
      const browser = browsers[engine];
      await browser.open(`${base()}/play/target-100?seats=me,perfect&rolls=3&target=50`);
      await browser.press("Roll Die");
      await browser.press("Add As Is");
      const added = () => browser.wait(() => document.querySelector('.seat [data-filled="true"]')?.textContent);
      const before = await added();
      await browser.reload();
      expect(await added()).toBe(before);
      await playToTheEnd(browser);
    });

    test("Darkhound Jack is played and reviewed", async () => {
      const browser = browsers[engine];
      await browser.open(`${base()}/`);
      await browser.press("Play the computer: Darkhound Jack");
      await playToTheEnd(browser);
    });
  });

  test("a pupil plays a round in a class led from the other browser", async () => {
    const [pupil, teacher] = [browsers[engine], browsers[ENGINES.find((other) => other !== engine)]];
    await teacher.open(`${server.url}/classroom?rolls=2`);
    await teacher.press("Start a class");
    const code = await teacher.wait(() => document.querySelector(".class-code")?.textContent);
    await pupil.open(`${server.url}/join`);
    await pupil.type("Class code", code);
    await pupil.press("Join");
    await teacher.see("1 pupil ready");
    for (const [face, choice] of [
      ["6", "Multiply by 10"],
      ["4", "Add As Is"],
    ]) {
      await teacher.press(face);
      await pupil.press(choice);
      await teacher.see("1 of 1");
      await teacher.press("Show the choices");
    }
    await teacher.see("Closest with 64");
    await pupil.see("You were the closest!");
  });
});
