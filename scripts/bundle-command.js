// Joins the command and its packages into a few files, for the tests: Node takes longer to find and link a thousand
// modules than most commands take to run. Usage: node scripts/bundle-command.js ENTRY FOLDER
import { relative, resolve } from "node:path";
import { build, normalizePath } from "vite";

const [entry, outDir] = process.argv.slice(2).map((path) => resolve(path));

/** Brink's files find the app, the catalogues and the solver's thread from where they themselves lie. */
const keepAddresses = {
  name: "keep-addresses",
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: "import.meta.url" },
    handler(code, file) {
      const path = JSON.stringify(normalizePath(relative(outDir, file)));
      return code.replaceAll("import.meta.url", `new URL(${path}, import.meta.url).href`);
    },
  },
};

await build({
  configFile: false,
  logLevel: "error",
  plugins: [keepAddresses],
  // SQLite finds its binary from its own folder.
  ssr: { noExternal: true, external: ["@photostructure/sqlite"] },
  build: { ssr: entry, outDir, assetsDir: ".", emptyOutDir: true, copyPublicDir: false, target: "esnext" },
});
