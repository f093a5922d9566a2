// Part of the service worker: how one version follows another, each with the languages that the device reads.

/** Where tabs of earlier versions find their pages and solver, which the server no longer has. Languages are here too. */
const EARLIER_FILES = "brink-earlier-files";

/** About five versions' worth. */
const MAX_EARLIER_FILES = 500;

/** An empty cache, which says that the version in charge has pages that can ask for an update. */
const PAGES_ASK = "brink-pages-ask";

/** Taking over empties the precache of all but this version, so its files are copied first. */
async function keepEarlierFiles() {
  const earlier = await caches.open(EARLIER_FILES);
  for (const name of await caches.keys()) {
    // A file host's other apps share these caches.
    if (!name.includes("-precache-") || !name.endsWith(self.registration.scope)) continue;
    const precache = await caches.open(name);
    for (const request of await precache.keys()) {
      const response = request.url.includes("/assets/") && (await precache.match(request));
      if (response) await earlier.put(request, response);
    }
  }
  // A cache lists its files in the order in which they were last put.
  for (const request of (await earlier.keys()).slice(0, -MAX_EARLIER_FILES)) await earlier.delete(request);
}

/** The build lists each language's files in languages.js. */
async function keepLanguage(name) {
  const cache = await caches.open(EARLIER_FILES);
  for (const file of self.LANGUAGE_FILES[name] ?? []) if (!(await cache.match(file))) await cache.add(file);
}

/** A page names its language in an empty cache, which a worker can read while it installs. */
async function languagesRead() {
  const names = (await caches.keys()).flatMap((name) => /^brink-reads-(.+)/.exec(name)?.[1] ?? []);
  // 0.1.0 had English in its script.
  return names.length > 0 ? names : ["en"];
}

async function prepare() {
  const follows = Boolean(self.registration.active);
  if (follows) await keepEarlierFiles();
  for (const name of await languagesRead()) await keepLanguage(name);
  // Pages of 0.1.0 never ask, so it would stay until every tab had closed. Taking over reloads none of them.
  if (follows && !(await caches.has(PAGES_ASK))) self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data?.language).catch(() => {})));
self.addEventListener("install", (event) => event.waitUntil(prepare()));
self.addEventListener("activate", (event) => event.waitUntil(caches.open(PAGES_ASK)));
