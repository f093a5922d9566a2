// A new browser on Lighthouse's slow phone: 562 ms a request, 1.5 Mbit/s, and a processor four times slower.
import lighthouse from "lighthouse";
import { throttling } from "lighthouse/core/config/constants.js";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/browser.js";

const SLOW = throttling.mobileSlow4G;
const TYPING_MS = 3000;
/** Loopback under a name that the browser does not trust, so that it asks for gzip as on a school's network. */
export const PLAIN_HOST = "school.test";

async function withPage(language, work) {
  const browser = await puppeteer.launch({
    executablePath: findBrowser(),
    args: [
      `--accept-lang=${language}`,
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      "--no-proxy-server",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
  return work(await browser.newPage()).finally(() => browser.close());
}

/** In the page: notes when it first has what a visitor came for. */
function markUsable(selector) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    performance.mark("usable");
  }).observe(document, { childList: true, subtree: true });
}

export function audit(url, selector, language) {
  return withPage(language, async (page) => {
    await page.evaluateOnNewDocument(markUsable, selector);
    const flags = { onlyCategories: ["performance"], throttlingMethod: "devtools", disableFullPageScreenshot: true };
    const { audits, categories } = (await lighthouse(url, flags, undefined, page)).lhr;
    const usable = audits["user-timings"].details.items.find(({ name }) => name === "usable");
    if (!usable) throw new Error(`${url} never showed ${selector}`);
    const requests = audits["network-requests"].details.items.filter(
      ({ networkRequestTime }) => networkRequestTime < usable.startTime,
    );
    return {
      Score: categories.performance.score * 100,
      "Usable, s": usable.startTime / 1000,
      "Layout shift": audits["cumulative-layout-shift"].numericValue,
      Requests: requests.length,
      kB: requests.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
    };
  });
}

/** The seconds from sending a class's code until the page has `selector`. */
export function timeJoining(url, code, selector) {
  return withPage("en", async (page) => {
    await page.emulateCPUThrottling(SLOW.cpuSlowdownMultiplier);
    await page.emulateNetworkConditions({
      latency: SLOW.requestLatencyMs,
      download: (SLOW.downloadThroughputKbps * 1024) / 8,
      upload: (SLOW.uploadThroughputKbps * 1024) / 8,
    });
    await page.goto(url);
    await (await page.waitForSelector("input[name=code]")).type(code, { delay: TYPING_MS / code.length });
    const start = performance.now();
    await page.keyboard.press("Enter");
    await page.waitForSelector(selector);
    return (performance.now() - start) / 1000;
  });
}
