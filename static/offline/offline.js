// The service worker. Every script's name holds a hash of its contents, so a page and the files that it names
// always come from one build, whichever cache or server they are found in.

/** @type {{ name: string, files: string[] }} Filled in by scripts/site/finish.js. */
const build = JSON.parse("BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the app can share an origin.
const prefix = `horseplay ${worker.registration.scope} `;
const cacheName = prefix + build.name;
/** How long a poor connection may hold up the page before the cached one is shown, in milliseconds. */
const PATIENCE = 2500;
/** A file is the same for every request, whatever the host's `Vary` header says. */
const ignoreVary = true;

async function install() {
  // By its own name, since not every host serves it as the folder.
  const page = await fetch("index.html", { cache: "no-cache" });
  // A host can serve the old page with the new worker for a moment. Failing here means trying again next time.
  if (!(await page.clone().text()).includes(build.name)) throw new Error("The page is from another build");
  const cache = await caches.open(cacheName);
  await cache.addAll(build.files);
  // A host may have redirected to it, and a browser refuses to open a response that says so.
  await cache.put("./", new Response(await page.blob(), { headers: page.headers }));
  await worker.skipWaiting();
}

/** Keeps the build before this one too: an open tab may yet want its worker. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network comes first, so that a new build shows on the next reload.
 * @param {Request} request
 */
async function page(request) {
  const cached = await caches.match("./", { cacheName, ignoreVary });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!cached) return fresh;
  const usable = fresh.then((response) => (response.status < 400 ? response : cached)).catch(() => cached);
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE, cached))]);
}

/** @param {Request} request */
async function file(request) {
  const own = await caches.match(request, { cacheName, ignoreVary });
  return own ?? (await caches.match(request, { ignoreVary })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (request.mode !== "navigate") event.respondWith(file(request));
  else if (["", "index", "index.html"].includes(path)) event.respondWith(page(request));
});
