// Keeps the site for use offline. A new build has another checksum, so the browser installs it for the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on the same host have caches of their own.
const PREFIX = `glassbox ${worker.registration.scope} `;
const CACHE = `${PREFIX}@CHECKSUM@`;
const FILES = ["index.html", "manifest.json", "icon.png", "icon.svg"];

async function install() {
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
    await worker.skipWaiting();
}

async function forgetOlderBuilds() {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
    const address = request.url.replace(/[?#].*/, "");
    const kept = await caches.match(address.endsWith("/") ? `${address}index.html` : address, { cacheName: CACHE });
    return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
