// Keeps one whole build of the site for offline use. A new build waits beside it until the player asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// SiteBuilder fills these two in.
const BUILD = "%BUILD%";
/** Each file's name, and the digest that its content must have. @type {Record<string, string>} */
const FILES = JSON.parse("%FILES%");

const HOME = worker.registration.scope;
// Copies of the game under other paths of this host share its caches, so the path is in the name.
const CACHE_PREFIX = `four-in-a-row ${HOME} `;
const CACHE = CACHE_PREFIX + BUILD;
/** @param {Language} language */
const filesOf = ({ words, later, manifest }) => [words, later, manifest];
const COMMON = [HOME, ...Object.keys(FILES).filter((file) => !LANGUAGES.flatMap(filesOf).includes(file))];
const HASHED_NAME = /^[\w-]+\.[0-9a-f]{8}\.\w+$/;

/** Fails unless the file is this build's own. @param {string} file @param {RequestCache} cache */
async function download(file, cache) {
  const response = await fetch(file, { cache, integrity: FILES[file] ?? "" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Read to its end: an unread answer holds one of the host's few connections, and the other files would wait for ever.
  const text = await response.clone().text();
  // Some hosts rewrite HTML, so it has no digest. The build's name is its last word.
  if (file === HOME && !text.includes(BUILD)) throw new Error("not this build's whole page");
  return response;
}

/** @param {string} file */
async function obtain(file) {
  const unchanged = HASHED_NAME.test(file) && (await caches.match(file, { ignoreVary: true }));
  return unchanged || download(file, "default").catch(() => download(file, "reload"));
}

/**
 * Stores nothing until every file has come, so an interruption leaves the running build as it was.
 * @param {string[]} names
 * @param {() => Promise<unknown>} beforeStoring
 */
async function store(names, beforeStoring = async () => {}) {
  const files = await Promise.all(names.map(async (file) => ({ file, copy: await obtain(file) })));
  await beforeStoring();
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ file, copy }) => cache.put(file, copy)));
}

const storedBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/** Those that earlier builds were played in, or else the browser's. */
async function languagesInUse() {
  const files = await Promise.all((await storedBuilds()).map(async (name) => (await caches.open(name)).keys()));
  const used = LANGUAGES.filter(({ tag }) => files.flat().some(({ url }) => url.startsWith(`${HOME}${tag}.`)));
  return used.length > 0 ? used : [languageFor()];
}

async function precache() {
  // Caches are listed by age, and a build that is deployed a second time must count as the newest.
  await store([...COMMON, ...(await languagesInUse()).flatMap(filesOf)], () => caches.delete(CACHE));
}

/**
 * Fetches a language that is new here, and whatever the browser or another app on this host has deleted.
 * Returns whether the copy is whole.
 * @param {string} tag the language that the page shows
 */
async function mend(tag) {
  try {
    const needed = [...COMMON, ...filesOf(languageFor(tag))];
    const copies = await Promise.all(needed.map((file) => caches.match(file, { cacheName: CACHE, ignoreVary: true })));
    await store(needed.filter((_, index) => !copies[index]));
    return true;
  } catch {
    return false;
  }
}

/** Called when a page of this build opens. Any other tab may still be running an older one. */
async function forgetOlderBuilds() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const builds = await storedBuilds();
  if (tabs.length === 1 && builds.includes(CACHE)) {
    await Promise.all(builds.slice(0, builds.indexOf(CACHE)).map((name) => caches.delete(name)));
  }
}

/** @param {Request} request @param {string} file @param {MultiCacheQueryOptions} where */
async function answer(request, file, where) {
  const copy = await caches.match(file, { ...where, ignoreVary: true }).catch(() => undefined);
  return copy ?? fetch(request);
}

/** @param {string} link */
async function showTab(link) {
  const tab = (await worker.clients.matchAll({ type: "window" })).find(({ url }) => url === link);
  await (tab ? tab.focus() : worker.clients.openWindow(link));
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  const { order, language } = event.data;
  if (order === "opened") event.waitUntil(forgetOlderBuilds().then(() => mend(language)));
  if (order === "check") event.waitUntil(mend(language).then((whole) => event.ports[0]?.postMessage(whole)));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTab(event.notification.data));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const file = request.url.slice(HOME.length).replace(/[?#].*/, "");
  if (file === "" || file === "index.html") {
    event.respondWith(answer(request, HOME, { cacheName: CACHE }));
  } else if (HASHED_NAME.test(file)) {
    event.respondWith(answer(request, file, {}));
  } else if (Object.hasOwn(FILES, file)) {
    event.respondWith(answer(request, file, { cacheName: CACHE }));
  }
});
