// Keeps one release of the whole site for offline use. The build puts the list of files above
// this script.
//
// A new release takes over once all of it is stored. Pages that are already open go on with the
// old one's files, which have other addresses and stay in the cache until no page can need them.
import * as core from "workbox-core";
import * as precaching from "workbox-precaching";
import * as routing from "workbox-routing";
import { matches } from "./js/engine/worker/download.js";
import { RuntimeStore } from "./js/engine/worker/store.js";

/**
 * @typedef {object} Release
 * @property {{url: string, revision: string | null, integrity: string}[]} files For Workbox.
 * @property {import("./js/engine/runtime.js").RuntimeFile[]} runtime For the `RuntimeStore`.
 * @property {Record<string, Record<string, string>>} text By language.
 */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Release} */
const { files, runtime, text } = /** @type {any} */ (self).release;

const root = scope.registration.scope;
const integrities = new Map(
  files.map((file) => [new URL(file.url, root).pathname, file.integrity]),
);
const store = new RuntimeStore(root);

/** @type {import("workbox-core").WorkboxPlugin} */
const refuseDamagedCopies = {
  // A damaged copy counts as missing, so Workbox fetches and stores a sound one.
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    const content = await cachedResponse?.arrayBuffer();
    const expected = integrities.get(new URL(request.url).pathname);
    if (!content || !(await matches(content, expected))) return null;
    // From the checked bytes: Chromium now and then aborts a response that has been cloned.
    return new Response(content, cachedResponse);
  },
};

core.setCacheNameDetails({ prefix: "amtiet" });
core.clientsClaim();
const release = new precaching.PrecacheController({ plugins: [refuseDamagedCopies] });
release.addToCacheList(files);

scope.addEventListener("install", (event) => {
  scope.skipWaiting();
  event.waitUntil(Promise.all([release.install(event), keepRuntime()]));
});

routing.registerRoute(
  new precaching.PrecacheRoute(release, { ignoreURLParametersMatching: [/./], cleanURLs: false }),
);

// The files of a page that opened before this release.
routing.registerRoute(
  ({ request }) => request.mode !== "navigate",
  async ({ request }) =>
    (await caches.match(request, { cacheName: core.cacheNames.precache })) ?? fetch(request),
);

// Offline, any other address gets what the host would have given.
routing.setDefaultHandler(({ request, url }) =>
  fetch(request).catch(async () =>
    integrities.has(`${url.pathname}/index.html`)
      ? Response.redirect(`${url.pathname}/`)
      : ((await release.matchPrecache("404.html")) ?? unsavedPage(url)),
  ),
);

// The cache has lost a file, and the host has another release by now or cannot be reached.
routing.setCatchHandler(({ request, url }) =>
  fetch(request).catch(() => (request.mode === "navigate" ? unsavedPage(url) : Response.error())),
);

/** Written here, since this script is all that an emptied cache leaves. @param {URL} url */
function unsavedPage(url) {
  const language = Object.keys(text).find((name) => url.href.startsWith(`${root}${name}/`)) ?? "vi";
  const say = (/** @type {string} */ key) => text[language][`unsaved.${key}`];
  const page = `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>${say("title")} · Âm tiết</title>
<main style="max-width:34rem;margin:18vh auto;padding:0 1.25rem;font:1.125rem/1.6 system-ui,sans-serif">
<h1>${say("title")}</h1><p>${say("why")}</p>
<button style="font:inherit;padding:.5rem 1rem" onclick="location.reload()">${say("retry")}</button>
</main><script>ononline = () => location.reload()</script>`;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function keepRuntime() {
  for (const file of runtime) await store.keep(file);
}

/** Browsers evict storage. Fetch again whatever has gone. */
async function completeCache() {
  const cache = await caches.open(core.cacheNames.precache);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  for (const { url, integrity } of files) {
    const key = /** @type {string} */ (release.getCacheKeyForURL(url));
    if (!stored.has(key)) await cache.put(key, await fetch(url, { integrity, cache: "reload" }));
  }
  await keepRuntime();
}

/** @param {ExtendableMessageEvent} event Its data is the files that the asking page relies on. */
async function dropOldReleases(event) {
  const { registration } = scope;
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(registration.scope)).length === 1;
  const current = event.data.every(
    (/** @type {string} */ url) =>
      release.getCacheKeyForURL(url) || runtime.some((file) => file.url === url),
  );
  if (alone && current && !registration.installing && !registration.waiting) {
    await release.activate(event);
    await store.dropAllBut(runtime);
  }
}

// Each page asks whether the whole course is stored.
scope.addEventListener("message", (event) => {
  const answer = (/** @type {boolean} */ stored) => event.ports[0].postMessage(stored);
  event.waitUntil(
    dropOldReleases(event)
      .then(completeCache)
      .then(
        () => answer(true),
        () => answer(false),
      ),
  );
});
