import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const OUT = join(import.meta.dirname, "dist/web");

/** Compresses once here, so that the server never has to. */
function precompress(): Plugin {
  return {
    name: "precompress",
    apply: "build",
    closeBundle: {
      order: "post",
      sequential: true,
      handler(): void {
        for (const name of readdirSync(OUT, { recursive: true, encoding: "utf8" })) {
          if (!/\.(js|css|svg)$/.test(name)) continue;
          const content = readFileSync(join(OUT, name));
          writeFileSync(join(OUT, `${name}.gz`), gzipSync(content, { level: 9 }));
          writeFileSync(join(OUT, `${name}.br`), brotliCompressSync(content));
        }
      },
    },
  };
}

export default defineConfig({
  root: "src/web",
  plugins: [precompress()],
  worker: { format: "es" },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    target: ["chrome111", "firefox117", "safari16.4"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
