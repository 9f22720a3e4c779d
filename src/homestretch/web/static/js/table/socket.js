// The connection to a table on the server. It notices when it has died, and comes back by itself.

/** @import { Receipt, Refused as Refusal, Table, Update } from "../lib/messages.js" */
/** @import { Connection, Subscriber } from "./transport.js" */
import { deliver, fetchText, Refused } from "../lib/api.js";
import { requireCookie } from "../lib/cookies.js";
import { isLookedAt, watchAttention } from "./attention.js";

/** The server pings every 5 seconds. */
const LONGEST_SILENCE = 12_000;
const LONGEST_PAUSE = 4000;
/** The code with which a server that is stopping sends its clients to another. */
const HANDED_OVER = 1012;
/** How long that may take before the player is told. */
const HANDOVER = 2000;
const SHUT_OUT = ["removed", "banned", "members-only"];

/**
 * @param {string} id of the table
 * @returns {Connection}
 */
export function overSocket(id) {
  /** @type {Subscriber} */
  let page;
  /** @type {WebSocket | undefined} */
  let socket;
  /** Whether this socket has had its snapshot, and so has been sent every unanswered action. */
  let isReady = false;
  /** @type {{text: string, resolve: () => void, reject: (error: Refused) => void}[]} */
  const unanswered = [];
  let timer = 0;
  let handover = 0;
  let failures = 0;
  let heardAt = 0;

  function open() {
    hangUp();
    const since = page.since();
    const address = `${location.origin.replace("http", "ws")}/api/v1/tables/${id}/events`;
    socket = new WebSocket(since === null ? address : `${address}?since=${since}`);
    socket.onclose = ({ code }) => (code === HANDED_OVER ? handOver() : lose());
    socket.onmessage = ({ data }) => {
      heardAt = Date.now();
      expectNews();
      for (const message of JSON.parse(data)) hear(message);
    };
    expectNews();
  }

  /** @param {Table | Update | Receipt | Refusal} message */
  function hear(message) {
    if (message.type === "table" || message.type === "update") {
      page.onNews(message);
      if (isReady) return;
      clearTimeout(handover);
      failures = 0;
      isReady = true;
      if (!isLookedAt()) tellAttention();
      // The server knows by its id an action that it took before the gap.
      for (const { text } of unanswered) socket?.send(text);
    } else if (message.type === "ack") unanswered.shift()?.resolve();
    else if (message.type === "refused") {
      // Answers come in order, and not every refusal has an id.
      if (isReady && unanswered.length > 0) unanswered.shift()?.reject(new Refused(message));
      // The page that is then served says why, and does not keep trying.
      else if (SHUT_OUT.includes(message.code)) location.reload();
      else lose(message.reason);
    }
  }

  /**
   * @param {object} action
   * @returns {Promise<void>}
   */
  function ask(action) {
    const text = JSON.stringify(action);
    if (isReady) socket?.send(text);
    return new Promise((resolve, reject) => unanswered.push({ text, resolve, reject }));
  }

  function tellAttention() {
    if (isReady) socket?.send(JSON.stringify(isLookedAt() ? "looking" : "not looking"));
  }

  function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(lose, LONGEST_SILENCE);
  }

  function hangUp() {
    clearTimeout(timer);
    isReady = false;
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  /** @param {string} [reason] */
  function lose(reason) {
    page.onLost(reason);
    retry();
  }

  /** Play goes on meanwhile, as an action waits for the next socket. */
  function handOver() {
    clearTimeout(handover);
    handover = setTimeout(() => page.onLost(), HANDOVER);
    retry();
  }

  function retry() {
    hangUp();
    // Spread out, so that a restart is not met by every client at once.
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
    const own = setTimeout(async () => {
      // After sockets that failed, Firefox holds the next one back for up to a minute.
      const next = await fetchText("/healthz").then(
        () => open,
        () => retry,
      );
      if (timer === own && !socket) next();
    }, pause);
    timer = own;
  }

  return {
    subscribe(subscriber) {
      page = subscriber;
      addEventListener("offline", () => lose());
      addEventListener("online", () => {
        failures = 0;
        handOver();
      });
      // A phone that has slept has stopped its timers too, and its socket may only look alive.
      document.addEventListener("visibilitychange", () => {
        if (document.hidden || (socket && Date.now() - heardAt < LONGEST_SILENCE / 2)) return;
        failures = 0;
        lose();
      });
      watchAttention(tellAttention);
      open();
    },
    refresh: () => socket && handOver(),
    async send(action) {
      // A socket stays with the cookie that it was opened with.
      if (["sit", "claim"].includes(action.kind) && (await requireCookie()) === "new") open();
      return deliver(action, ask);
    },
  };
}
