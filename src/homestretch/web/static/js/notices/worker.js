// The service worker that shows notices. It is served as /notices/worker.js, and controls no page.

/** The pages' types know nothing of a worker's globals. @type {any} */
const worker = self;

/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} Lasting */

/** @param {{title: string, body: string, lang: string, tag: string, url: string, count: number}} notice */
async function showNotice({ title, body, lang, tag, url, count }) {
  // The tag is the table's id, so a table's new notice takes the place of its last.
  const options = { body, lang, tag, renotify: true, data: url, icon: "/static/art/icon-192.png" };
  await worker.registration.showNotification(title, options);
  await Promise.allSettled([worker.navigator.setAppBadge?.(count)]);
}

/** @param {string} url */
async function openTable(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url.split(/[?#]/)[0] === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}

async function subscribeAgain() {
  // Not for a device that has been signed out.
  if (!(await (await fetch("waiting")).json()).subscribed) return;
  const applicationServerKey = await (await fetch("key", { method: "POST" })).json();
  const options = { userVisibleOnly: true, applicationServerKey };
  const body = JSON.stringify(await worker.registration.pushManager.subscribe(options));
  const headers = { "Content-Type": "application/json" };
  await fetch("subscription", { method: "POST", headers, body });
}

worker.oninstall = () => worker.skipWaiting();

/** @param {Lasting & {data: {json: () => any}}} event */
worker.onpush = (event) => event.waitUntil(showNotice(event.data.json()));

/** @param {Lasting & {notification: Notification}} event */
worker.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
};

/** @param {Lasting} event */
const renew = (event) => event.waitUntil(subscribeAgain());
worker.addEventListener("pushsubscriptionchange", renew);
