// Serves the files that result.js put by, but only when the server has gone.

addEventListener("fetch", (event) => {
  const kept = () => caches.match(event.request, { ignoreSearch: true });
  event.respondWith(fetch(event.request).catch(kept));
});
