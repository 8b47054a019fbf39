// The service worker. It answers from the cache that shelf.js fills, and is the same for every version of the game.

const PATIENCE = 4000; // ms for which the page is awaited from the host, when there is a copy
const scope = self.registration.scope;

async function kept(url) {
  return (await caches.open(scope)).match(url, { ignoreSearch: true, ignoreVary: true });
}

// The page names everything else, so asking the host for it first is all that an upgrade takes.
async function page(request) {
  const copy = await kept(scope);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return fresh;
  const late = new Promise(resolve => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([late, fresh.then(answer => (answer.status < 400 ? answer : copy), () => copy)]);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", event => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", event => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && (path === scope || path === scope + "index.html")) {
    event.respondWith(page(request));
  } else if (request.method === "GET") {
    event.respondWith(kept(request.url).then(copy => copy ?? fetch(request)));
  }
});
