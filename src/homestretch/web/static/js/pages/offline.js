// Has the browser keep the app that this server offers, and fall back on it once it is whole.

async function keepApp() {
  const app = await navigator.serviceWorker.register("/app/service-worker.js");
  const worker = app.active ?? app.installing ?? app.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!app.active) return;
  await navigator.serviceWorker.register("/offline-worker.js");
  document.documentElement.dataset.kept = "kept";
  await app.update();
}

// It is many megabytes. If it fails, the next page goes on from what has come.
if (navigator.serviceWorker && !Object(navigator).connection?.saveData) keepApp().catch(() => {});
