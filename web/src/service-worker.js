// Keeps the site for use offline.
//
// A page names its script and modules by their content, so it can only ever run with its own. Each release has a
// cache, and its page goes in last: a cache that holds a page holds everything. A new worker waits for the old one's
// tabs to close before it clears their files away.

import { cachePrefix, openModule, stored } from "./download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OWN_CACHE = cachePrefix() + RELEASE.id;
const PAGE = new URL("index.html", location.href).href;
/** A network that is slower to answer counts as absent, if there is a copy to use. */
const PATIENCE_MS = 3000;

const siteCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix()));

async function install() {
  const cache = await caches.open(OWN_CACHE);
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE.id)) throw new Error("The page belongs to another release.");
  await cache.addAll(SMALL_FILES.map((file) => new Request(file, { cache: "no-cache" })));
  for (const module of [RELEASE.lab, RELEASE.tools]) {
    if (await cache.match(module.file)) continue;
    const response = await openModule(RELEASE.id, module);
    await stored();
    // It may have come from an earlier release's cache.
    if (!(await cache.match(module.file))) await cache.put(module.file, response);
  }
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  // The cache of a release that is still installing must be left to it.
  if (!worker.registration.installing) {
    for (const name of await siteCaches()) if (name !== OWN_CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} url */
async function newestCopy(url) {
  for (const cacheName of (await siteCaches()).reverse()) {
    const copy = await caches.match(url, { cacheName });
    if (copy) return copy;
  }
  return undefined;
}

/**
 * @param {Request} request
 * @param {string} url Its name in the cache.
 */
async function networkFirst(request, url) {
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (!(response instanceof Response) || response.status >= 400) return (await newestCopy(url)) ?? fresh;
  return response;
}

/** @param {Request} request */
function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  if (url === PAGE) return networkFirst(request, url);

  // Any release's script may be asked for. The page looks for its modules in the caches itself.
  if (/\/page-\w+\.js$/.test(pathname)) return newestCopy(url).then((copy) => copy ?? fetch(request));
  return SMALL_FILES.some((file) => url === new URL(file, PAGE).href) ? networkFirst(request, url) : undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const response = event.request.method === "GET" && answer(event.request);
  if (response) event.respondWith(response);
});
