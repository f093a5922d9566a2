// What differs between the builds of the app: for the server, for a file host, and as one file.
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { HtmlTagDescriptor, Plugin, PluginOption } from "vite";
import { VitePWA, type VitePWAOptions } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { LANGUAGE_NAMES } from "../src/words/languages.ts";
import { CATALOGUE_PARTS } from "../src/words/parts.ts";
import { listPreloads } from "./preloads.ts";

const ICON = join(import.meta.dirname, "../src/web/public/icon.svg");

function afterBuild(name: string, handler: () => void): Plugin {
  return { name, apply: "build", closeBundle: { order: "post", sequential: true, handler } };
}

/** Compresses once here, so that the server never has to. */
function precompress(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|css|svg)$/.test(name)) continue;
    const content = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content));
  }
}

/** How the files that only one language needs begin. */
const filesOf = (name: string): string[] => [
  ...CATALOGUE_PARTS.map((part) => `assets/words-${part}-${name}-`),
  ...(name === "ar" ? ["assets/baloo-"] : []),
];

const listLanguages: Plugin = {
  name: "list-languages",
  generateBundle(_, bundle) {
    const built = (start: string): string[] => Object.keys(bundle).filter((file) => file.startsWith(start));
    const files = Object.fromEntries(LANGUAGE_NAMES.map((name) => [name, filesOf(name).flatMap(built)]));
    const source = `self.LANGUAGE_FILES = ${JSON.stringify(files)};\n`;
    this.emitFile({ type: "asset", fileName: "languages.js", source });
  },
};

function offline(navigation: VitePWAOptions["workbox"]): PluginOption {
  const worker = VitePWA({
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
      // The detector of encodings is larger than all the rest, and few devices ever need it.
      globIgnores: [...LANGUAGE_NAMES.flatMap(filesOf), "assets/decode-"].map((start) => `${start}*`),
      importScripts: ["notifications.js", "languages.js", "keep-languages.js"],
      // keep-languages.js fills this cache.
      runtimeCaching: [
        {
          urlPattern: /\/assets\/[^/]+-[\w-]{8}\.\w+$/,
          handler: "CacheFirst",
          options: { cacheName: "brink-languages" },
        },
      ],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      skipWaiting: true,
      ...navigation,
    },
  });
  return [listLanguages, worker];
}

/** With no server, the page finds its files beside itself and carries its own security policy. */
function standalone(policy: string, edit: (html: string) => string, ...tags: HtmlTagDescriptor[]): Plugin {
  const content = `${policy}; base-uri 'none'; form-action 'none'`;
  return {
    name: "standalone",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: edit(html.replace('<base href="/">', `<meta http-equiv="content-security-policy" content="${content}">`)),
        tags,
      }),
    },
  };
}

export function forServer(folder: string): PluginOption {
  return [
    listPreloads,
    offline({ navigateFallbackDenylist: [/\/(api\/|healthz$|metrics$|brink\.html$)/] }),
    afterBuild("precompress", () => precompress(folder)),
  ];
}

export function forFileHost(): PluginOption {
  return [
    // Opened from a disk, this page gets neither its script nor the style that hides this link.
    standalone("default-src 'self'", String, {
      tag: "p",
      attrs: { class: "from-disk" },
      children: 'To play from a disk, open <a href="brink.html">brink.html</a>.',
      injectTo: "body",
    }),
    // The host's other pages may lie beside the app, and are not its to answer for.
    offline({ navigateFallback: null, ignoreURLParametersMatching: [/./] }),
  ];
}

export function asOneFile(folder: string): PluginOption {
  const icon = `data:image/svg+xml;base64,${readFileSync(ICON, "base64")}`;
  return [
    standalone("default-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'; worker-src blob:", (html) =>
      html.replace("icon.svg", icon).replace(/<link rel="apple-touch-icon".*>/, ""),
    ),
    { name: "inline-worker", enforce: "pre", transform: (code) => code.replace('.ts?worker"', '.ts?worker&inline"') },
    viteSingleFile(),
    afterBuild("name", () => renameSync(join(folder, "index.html"), join(folder, "brink.html"))),
  ];
}
