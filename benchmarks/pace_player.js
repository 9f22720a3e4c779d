// For pace.py: a player who takes half a second a tap and picks at random, and the page's clock.
// That jumps from frame to frame, and stands still while the server works, or runs in real time.

const TAP = 500;
const ROUND_TRIP = 50;
const FRAME = 1000 / 60;
/** Longer timers watch over the connection, which lives in real time. */
const LONGEST_TIMER = 5000;

const real = {
  now: performance.now.bind(performance),
  date: Date.now,
  setTimeout: setTimeout.bind(window),
  clearTimeout: clearTimeout.bind(window),
  onFrame: requestAnimationFrame.bind(window),
};
let time = 0;
let realSince = null;
const now = () => (realSince === null ? time : time + real.now() - realSince);
const epoch = real.date();
const timers = new Map();
let lastTimer = 0;
let painters = [];

performance.now = now;
Date.now = () => epoch + now();
window.requestAnimationFrame = (paint) => painters.push(paint);
window.setTimeout = (act, after = 0, ...given) => {
  if (after > LONGEST_TIMER) return real.setTimeout(act, after, ...given);
  timers.set(--lastTimer, { due: now() + after, act: () => act(...given) });
  return lastTimer;
};
window.clearTimeout = (id) => timers.delete(id) || real.clearTimeout(id);

function runFrame() {
  for (const [id, { due, act }] of [...timers]) if (due <= now() && timers.delete(id)) act();
  const due = painters;
  painters = [];
  for (const paint of due) paint(now());
}

/** The server has answered once it has acknowledged, and the bots have all moved. */
const server = { table: {}, unanswered: 0, onNews: () => {} };
const hasAnswered = () => !server.unanswered && (server.table.my_turn || server.table.outcome);

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      for (const message of JSON.parse(data)) {
        if (message.type === "refused") reportError(new Error(message.reason));
        if (message.type === "ack") server.unanswered--;
        if (message.type === "table") server.table = message;
        Object.assign(server.table, message.changes);
      }
      server.onNews();
    });
  }

  send(text) {
    server.unanswered++;
    if (realSince === null) time += ROUND_TRIP;
    super.send(text);
  }
};

const channel = new MessageChannel();
const nextTask = () =>
  new Promise((done) => {
    channel.port1.onmessage = done;
    channel.port2.postMessage(null);
  });

// The player's choices repeat, and so does the seed that the page adds to the dice.
let chance = 1;
function draw() {
  chance = (chance * 48271) % 2147483647;
  return chance >> 8;
}
crypto.getRandomValues = (bytes) => bytes.map(draw);

/** Each tap as its kind and its time. */
const taps = [];
let isReaching = false;

function look() {
  if (isReaching || painters.length > 0 || document.querySelector("[data-automatic]")) return;
  const open = [...document.querySelectorAll(".die-button.ready, [data-move]")];
  if (open.length === 0) return;
  const kind = open.length > 1 ? "choice" : open[0].dataset.move ? "forced" : "roll";
  isReaching = true;
  setTimeout(() => {
    taps.push([kind, now()]);
    open[draw() % open.length].click();
    isReaching = false;
  }, TAP);
}

/**
 * To the end of the game, or else until so many taps are made. Gives the taps so far, the time,
 * and in real time the gaps between frames while the board was showing a roll or a move.
 */
window.play = async ({ until, inRealTime }) => {
  const { dataset } = document.getElementById("table");
  const gaps = [];
  // Drawing has no bearing on a clock that jumps, and would take most of the run.
  document.body.hidden = !inRealTime;
  if (inRealTime) realSince = real.now();
  for (let last; dataset.status !== "over" && taps.length < until; ) {
    if (inRealTime) {
      const isMoving = painters.length > 0;
      const frame = await new Promise(real.onFrame);
      if (isMoving && last) gaps.push(frame - last);
      last = frame;
    } else {
      while (!hasAnswered()) {
        await new Promise((done) => Object.assign(server, { onNews: done }));
        await nextTask();
      }
      time += FRAME;
    }
    runFrame();
    await nextTask();
    look();
  }
  return { taps, milliseconds: now(), gaps };
};
