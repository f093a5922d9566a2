import { join } from "node:path";
import { defineConfig } from "vite";
import { catalogues } from "./scripts/catalogue.ts";
import { CHUNKS } from "./scripts/chunks.ts";
import { asOneFile, forFileHost, forServer } from "./scripts/editions.ts";

export default defineConfig(({ mode }) => {
  const [folder, edition] =
    mode === "site" ? ["site", forFileHost] : mode === "file" ? ["file", asOneFile] : ["web", forServer];
  const outDir = join(import.meta.dirname, "dist", folder);
  return {
    root: "src/web",
    // Every address is relative to the page, so one build serves under any path.
    base: "./",
    resolve: { alias: edition === forServer ? {} : { "./server-keeper.ts": "./no-server/keeper.ts" } },
    plugins: [catalogues(mode === "file"), edition(outDir)],
    build: {
      outDir,
      emptyOutDir: true,
      copyPublicDir: mode !== "file",
      target: ["chrome105", "firefox121", "safari15.4"],
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // In kB. Only the detector of encodings is this large, and the boards have a budget under test.
      chunkSizeWarningLimit: 1300,
      // The list of what each page imports would cost the home page a kilobyte, to save a round trip on a first visit.
      modulePreload: false,
      // All the styles together cost less than one more request.
      cssCodeSplit: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: mode === "file" ? {} : { codeSplitting: { groups: CHUNKS } },
      },
    },
  };
});
