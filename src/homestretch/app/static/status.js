// Telling whoever has to wait how far the app has got, or why it cannot go on.
// The sentences are in templates/app_parts.html.

/** @param {string} code */
export const sentence = (code) =>
  document.querySelector(`#app-sentences [data-code=${code}]`)?.textContent ?? code;

/** @type {{code: string, share?: number} | null} */
let loading = null;
let failure = "";
let waiters = 0;

export function showStatus() {
  const status = document.getElementById("app-status");
  const [words, bar, again] = status?.children ?? [];
  if (!status || !(bar instanceof HTMLProgressElement) || !(again instanceof HTMLElement)) return;
  status.hidden = !failure && !(loading && waiters > 0);
  const text = failure || loading ? sentence(failure || (loading?.code ?? "")) : "";
  if (words.textContent !== text) words.textContent = text;
  [bar.hidden, again.hidden] = [Boolean(failure), !failure || failure === "too-old"];
  again.onclick = () => location.reload();
  if (loading?.share === undefined) bar.removeAttribute("value");
  else bar.value = loading.share;
}

/** @param {typeof loading} now */
export function setLoading(now) {
  loading = now;
  showStatus();
}

/** @param {string} code */
export function setFailure(code) {
  failure = code;
  showStatus();
}

/**
 * Progress is shown only while someone is waiting for something.
 * @template T
 * @param {Promise<T>} awaited
 */
export function waitFor(awaited) {
  waiters += 1;
  showStatus();
  return awaited.finally(() => {
    waiters -= 1;
    showStatus();
  });
}
