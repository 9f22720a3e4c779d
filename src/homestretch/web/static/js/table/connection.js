// The live line to a table. It notices when it has died, and comes back by itself.

/** @import { Table } from "../lib/types.js" */

/** The server pings every 5 seconds. */
const LONGEST_SILENCE = 12_000;
const LONGEST_PAUSE = 4000;
/** The code with which a server that is stopping sends its clients to another. */
const HANDED_OVER = 1012;
/** How long that may take before the player is told. */
const HANDOVER = 2000;

/**
 * @param {string} id of the table
 * @param {object} page
 * @param {() => number | null} page.since how many events it has
 * @param {(table: Table) => void} page.onTable
 * @param {(reason?: string) => void} page.onLost
 */
export function connect(id, { since, onTable, onLost }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let handover = 0;
  let failures = 0;
  let heardAt = 0;

  function open() {
    hangUp();
    const from = since() === null ? "" : `?since=${since()}`;
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/v1/tables/${id}/live${from}`,
    );
    socket.onclose = ({ code }) => (code === HANDED_OVER ? handOver() : lose());
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      if (news.type === "refused") return lose(news.reason);
      clearTimeout(handover);
      failures = 0;
      heardAt = Date.now();
      expectNews();
      if (news.type === "table") onTable(news);
    };
    expectNews();
  }

  function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(lose, LONGEST_SILENCE);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  /** @param {string} [reason] */
  function lose(reason) {
    hangUp();
    onLost(reason);
    retry();
  }

  /** Moves go by HTTP and the news is caught up on, so play goes on meanwhile. */
  function handOver() {
    hangUp();
    clearTimeout(handover);
    handover = setTimeout(() => onLost(), HANDOVER);
    retry();
  }

  function retry() {
    // Spread out, so that a restart is not met by every client at once.
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
    timer = setTimeout(open, pause);
  }

  addEventListener("offline", () => lose());
  addEventListener("online", open);
  // A phone that has slept has stopped its timers too, and its socket may only look alive.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || (socket && Date.now() - heardAt < LONGEST_SILENCE / 2)) return;
    onLost();
    open();
  });
  open();
  return { renew: () => lose(), isOpen: () => socket?.readyState === WebSocket.OPEN };
}
