// How long a new page takes to show its first hint, also on a processor slowed to stand for a cheap phone's.
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findBrowser } from "../scripts/browser.js";
import { range } from "../src/core/lists.ts";
import { brink, other } from "./brink.ts";
import { printTable, spread } from "./figures.ts";
import { withSubject } from "./subject.ts";

const RUNS = 5;
const SLOWER = 4;
const SLICE_MS = 10;
/** How long the board has been on show when the menu is opened. */
const READING_MS = [3000, 0];
const AT_A_CHOICE = { "target-100": "4?", "darkhound-jack": "7 7 7" };

/** In the page: ticks the box, and resolves to the milliseconds until the hint is there. */
const TIME_HINT = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => document.querySelector(".coach .options") && resolve(performance.now() - start))
    .observe(document.body, { childList: true, subtree: true });
  [...document.querySelectorAll("label")].find((label) => label.textContent.includes("Coach")).click();
})`;

const browser = await chromium.launch({ executablePath: findBrowser() });

/** Chromium's own throttle leaves out workers, and so the solver. This stops the whole page for most of the time. */
async function throttle(rate: number, work: () => Promise<number>): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  const working = work();
  for (
    let done = rate === 1;
    !done;
    done = await Promise.race([working.then(() => true), setTimeout(SLICE_MS, false)])
  ) {
    for (const { id } of pages) process.kill(id, "SIGSTOP");
    await setTimeout(SLICE_MS * (rate - 1));
    for (const { id } of pages) process.kill(id, "SIGCONT");
  }
  return working;
}

async function firstHint(port: number, game: string, moves: string, rate: number, readingMs: number): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(`localStorage["brink:game:${game}"] = '${JSON.stringify({ version: 1, moves })}'`);
  // The page's process must be there to be slowed, and nothing of the app may have run in it.
  await page.goto(`http://127.0.0.1:${port}/healthz`);
  return throttle(rate, async () => {
    await page.goto(`http://127.0.0.1:${port}/play/${game}`);
    const menu = page.getByRole("button", { name: "Menu", exact: true });
    await menu.waitFor();
    await setTimeout(readingMs);
    await menu.dispatchEvent("click");
    await page.getByLabel("Coach").waitFor();
    return page.evaluate<number>(TIME_HINT);
  }).finally(() => page.close());
}

const rows = await withSubject(other ?? brink, async ({ port }) => {
  const rows = [];
  for (const [game, moves] of Object.entries(AT_A_CHOICE))
    for (const readingMs of READING_MS) {
      const [full, slowed]: [number[], number[]] = [[], []];
      for (const _ of range(RUNS)) {
        full.push(await firstHint(port, game, moves, 1, readingMs));
        slowed.push(await firstHint(port, game, moves, SLOWER, readingMs));
      }
      rows.push({
        Game: game,
        "Reading first, s": readingMs / 1000,
        "Full speed, ms": spread(full),
        [`${SLOWER} times slower, ms`]: spread(slowed),
      });
    }
  return rows;
}).finally(() => browser.close());
printTable(`From ticking Coach to the first hint, in ${RUNS} new pages`, rows);
