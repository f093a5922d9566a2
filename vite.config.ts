import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { catalogues } from "./scripts/catalogue.ts";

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
  // Every address is relative to the page's <base>, so one build serves under any path.
  base: "./",
  plugins: [
    catalogues(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Brink",
        short_name: "Brink",
        description: "Two dice games of getting close without going over.",
        theme_color: "#1f4fd1",
        background_color: "#fbfaf3",
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        importScripts: ["notifications.js", "handover.js"],
        // handover.js fills this cache, for tabs that still run an earlier version.
        runtimeCaching: [
          { urlPattern: /\/assets\//, handler: "CacheFirst", options: { cacheName: "brink-earlier-files" } },
        ],
        navigateFallbackDenylist: [/\/(api\/|healthz$|metrics$)/],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        skipWaiting: false,
      },
    }),
    precompress(),
  ],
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
