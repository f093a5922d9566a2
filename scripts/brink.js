// The `brink` command from a checkout, installed and built first if need be.
import { ensureBuilt, ensureInstalled } from "./project.js";

ensureInstalled();
ensureBuilt();
await import("../dist/cli/main.js");
