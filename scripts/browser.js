import { existsSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, canUseApt } from "./apt.js";
import { PATH_FOLDERS, runTool } from "./project.js";

// The headless shell is the same engine with no windows to draw, and much the quickest.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [],
  ),
];

/** The path of Chromium or Chrome, or undefined to leave it to Playwright. */
export function findBrowser() {
  const onPath = NAMES.flatMap((name) => PATH_FOLDERS.map((folder) => join(folder, name)));
  return process.env.CHROME_PATH ?? [...onPath, ...PLACES].find(existsSync);
}

export function ensureBrowser() {
  if (findBrowser()) return;
  if (canUseApt()) aptInstall(["chromium-headless-shell", "fonts-noto-color-emoji"]);
  else runTool("@playwright/test/cli.js", ["install", "chromium"]);
}
