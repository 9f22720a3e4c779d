// A server's service worker. It keeps nothing, and sends whoever cannot reach a page to the app.

/** What a proxy or a tunnel answers when the server behind it is down. */
const SERVER_DOWN = [502, 504, 530];
/** With a weak signal a request does not fail, but hangs for minutes. */
const LONGEST_WAIT = 20_000;

/** @param {Request} request */
async function pageOrApp(request) {
  const { pathname, search } = new URL(request.url);
  /** @type {Response | null} */
  const response = await new Promise((settle) => {
    fetch(request).then(settle, () => settle(null));
    // A download may take its time.
    if (!pathname.startsWith("/api/")) setTimeout(settle, LONGEST_WAIT, null);
  });
  if (response && !SERVER_DOWN.includes(response.status)) return response;
  return Response.redirect(`/app/?${new URLSearchParams({ instead: pathname + search })}`);
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, method, url } = event.request;
  const isOurs =
    mode === "navigate" && method === "GET" && !new URL(url).pathname.startsWith("/app/");
  if (isOurs) event.respondWith(pageOrApp(event.request));
});
