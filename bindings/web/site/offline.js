// The service worker, which keeps all of one build of the app for use with no network.
/// <reference lib="webworker" />

// `build.sh` fills in the two.
const BUILD = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the app may share the origin. */
const PREFIX = `arsis ${worker.registration.scope} `;

async function keepFiles() {
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** A new build takes over only when the last page of the old one has closed, so none gets files of both. */
async function takeOver() {
  const others = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + BUILD);
  await Promise.all(others.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: PREFIX + BUILD, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
