// Part of the service worker: it keeps the languages that the device reads, and no others.

const LANGUAGES = "brink-languages";

/** The build lists each language's files in languages.js. */
async function keepLanguage(name) {
  const cache = await caches.open(LANGUAGES);
  for (const file of self.LANGUAGE_FILES[name] ?? []) if (!(await cache.match(file))) await cache.add(file);
}

/** A page names its language in an empty cache, which a worker can read while it installs. */
async function keepLanguagesRead() {
  const names = (await caches.keys()).flatMap((name) => /^brink-reads-(.+)/.exec(name)?.[1] ?? []);
  for (const name of names.length > 0 ? names : ["en"]) await keepLanguage(name);
}

async function dropEarlierVersions() {
  const { scope } = self.registration;
  const files = Object.values(self.LANGUAGE_FILES).flat();
  const cache = await caches.open(LANGUAGES);
  // Another copy of Brink on the same host shares this cache.
  for (const { url } of await cache.keys())
    if (url.startsWith(`${scope}assets/`) && !files.includes(url.slice(scope.length))) await cache.delete(url);
  // Where 0.2.0 kept them.
  await caches.delete("brink-earlier-files");
}

self.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data?.language).catch(() => {})));
self.addEventListener("install", (event) => event.waitUntil(keepLanguagesRead()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions()));
