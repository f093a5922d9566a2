import { ensureBuilt, ensureInstalled, noteInstalled } from "./project.js";

// npm runs `prepare` just after it has installed the packages itself.
if (process.env.npm_lifecycle_event === "prepare" && isInstalled()) noteInstalled();
ensureInstalled();
ensureBuilt({ force: process.env.npm_lifecycle_event === "build" });

function isInstalled() {
  try {
    return Boolean(import.meta.resolve("vite"));
  } catch {
    return false;
  }
}
