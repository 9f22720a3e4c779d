// The board's side of the table page: showing events in turn, then offering the player's choices.

/** @import { Board } from "../boards/board.js" */
/** @import { Table, TableEvent } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { describePosition, mountBoard } from "../boards/board.js";
import { atSpeed } from "../boards/motion.js";
import { keepAwake } from "../lib/awake.js";
import { byId } from "../lib/dom.js";
import { MOMENT } from "../lib/guard.js";
import { settings } from "../lib/settings.js";
import { sound, vibrate } from "../lib/sound.js";
import { _ } from "../lib/words.js";
import { offerHints } from "./hints.js";
import { Pacer } from "./pacer.js";
import { announce, tell } from "./prompt.js";
import { arrangeSeats, dieSlot } from "./seats.js";
import { logEvent } from "./talk.js";
import { transport } from "./transport.js";

/** A second tap this soon is the tail of a double tap, not a wish to skip ahead and roll again. */
const DOUBLE_TAP = 450;
const PAUSE_BEFORE_ROLL = 300;
const TIME_TO_READ = 1800;
/** With this many seconds a move or more, a game is played over days. */
const LONG_CLOCK = 3600;
const ON_THE_BOARD = ["roll", "move", "undo", "start"];

// Focus would only get in the way of a finger: on some phones it opens a list.
let usesKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, (event) => {
    usesKeyboard = event.type === "keydown";
  });
}

export class Play {
  /** @type {Table["position"]} */
  position = null;
  /** @type {Board | null} */
  #board = null;
  #boardKey = "";
  /** @type {string | null} */
  #offered = null;
  /** The index of the last event that changed the position. */
  #moved = -1;
  /** A forced move that was just taken back must not play itself again. */
  #justUndone = false;
  #actedAt = -Infinity;
  #askedAt = -Infinity;
  #automatic = { key: "", timer: 0 };
  /** The table's index at the last automatic action, as one that is refused must not repeat. */
  #automatedAt = -1;
  #readBy = -Infinity;
  #hadFocus = false;
  #table;
  #act;
  #onChange;

  /**
   * @param {Table} table
   * @param {Act} act
   * @param {() => void} onChange called when what is shown has moved on
   */
  constructor(table, act, onChange) {
    this.#table = table;
    this.#act = act;
    this.#onChange = onChange;
    this.pacer = new Pacer((event) => this.#show(event), onChange);
  }

  /** The seat whose move is on show, while the board is behind the game. */
  get acting() {
    return this.pacer.current?.seat ?? null;
  }

  /**
   * Draw the board, if this is the first time or the colours or my side have changed.
   * @param {Table} table
   */
  async prepare(table) {
    const colours = table.seats.map((seat) => seat.colour);
    const side = Math.max(
      0,
      table.seats.findIndex((seat) => seat.mine),
    );
    const key = `${colours} ${side}`;
    if (key === this.#boardKey) return;
    const drawing = await transport.board();
    await this.pacer.settle();
    arrangeSeats(drawing.geometry, side);
    this.#board = await mountBoard(table.game, byId("board"), drawing, side, {
      controls: byId("controls"),
      dieSlot,
      colours,
      motion: this.pacer.motion,
      settle: () => this.pacer.settle(),
      play: (move) => this.#move(move),
      roll: () => this.#roll(),
      tell,
      isMine: (seat) => this.#table.seats[seat].mine,
      isBot: (seat) => this.#isBot(seat),
      outOfTurn: () => this.#sayWhyNot(),
    });
    this.#boardKey = key;
    this.#offered = null;
    this.#draw(this.position);
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events those not seen before
   * @param {boolean} follows whether they go on from what is shown, and can be animated
   */
  async advance(table, events, follows) {
    if (table.offer?.index !== this.#table.offer?.index) this.#askedAt = performance.now();
    this.#table = table;
    keepAwake(table.status === "playing" && (table.clock ?? 0) < LONG_CLOCK);
    // Someone may have a new name.
    if (this.#board && this.position) describePosition(this.#board, this.position, table.seats);
    if (follows) return this.pacer.add(events);
    await this.pacer.settle();
    for (const event of events) this.#note(event);
    this.#draw(table.position);
    const told = events.filter(({ sentences }) => sentences.length > 0);
    tell(told.at(-1)?.sentences.join(" ") ?? "");
  }

  /** @param {boolean} free whether the page can send a move just now */
  offer(free) {
    const table = this.#table;
    const { current, backlog } = this.pacer;
    const isBehind = current && (ON_THE_BOARD.includes(current.kind) || backlog);
    const seat = free && table.my_turn && !isBehind ? table.turn : null;
    this.#automate(seat !== null);
    const key = seat === null ? "" : String(this.#moved);
    if (key === this.#offered) return;
    this.#offered = key;
    const focused = document.activeElement;
    if (focused !== document.body)
      this.#hadFocus = Boolean(focused?.closest("#controls, #board, .die-button"));
    const board = table.hints && table.moves.length > 1 ? this.#board : null;
    offerHints(seat !== null && board ? { seat, board } : null);
    if (seat === null) return this.#board?.offer(null);
    this.#board?.offer({ seat, roll: table.is_chance, moves: table.moves, stuck: table.stuck });
    if (this.#hadFocus && usesKeyboard) focusControls();
    if (performance.now() - this.#actedAt < 5000) return;
    sound("turn");
    vibrate("turn");
  }

  /**
   * Roll, or play the only move, for a player who wants that and has no offer to answer.
   * @param {boolean} mayAct
   */
  #automate(mayAct) {
    const { is_chance, moves, offer, seats, index } = this.#table;
    const isForced = moves.length === 1 && settings.autoMove && !this.#justUndone;
    // Any move would make an offer to undo lapse.
    const isAsked = offer?.kind === "undo" || offer?.awaited.some((seat) => seats[seat].mine);
    const isWanted = is_chance ? settings.autoRoll : isForced;
    const isDue = mayAct && isWanted && !isAsked && index !== this.#automatedAt;
    const key = isDue ? String(this.#moved) : "";
    if (key === this.#automatic.key) return;
    clearTimeout(this.#automatic.timer);
    byId("table").toggleAttribute("data-automatic", isDue);
    const play = () => {
      this.#automatedAt = this.#table.index;
      this.#send(is_chance ? { kind: "roll" } : { kind: "move", move: moves[0].notation });
    };
    const pause = is_chance ? PAUSE_BEFORE_ROLL : (this.#board?.forcedPause ?? TIME_TO_READ);
    this.#automatic = { key, timer: isDue ? setTimeout(play, atSpeed(pause)) : 0 };
  }

  /** @param {number | null} seat */
  #isBot(seat) {
    const holder = seat === null ? null : this.#table.seats[seat];
    return Boolean(holder?.bot || holder?.away || holder?.resigned);
  }

  /** @param {string} move */
  #move(move) {
    // A move says no to an offer, but not to one that came as the finger fell.
    const index = this.#table.offer?.index ?? -1;
    const isUnread = index > this.#moved && performance.now() - this.#askedAt < MOMENT;
    this.#send({ kind: "move", move, ...(isUnread && { index }) });
  }

  async #roll() {
    if (this.pacer.current && performance.now() - this.#actedAt < DOUBLE_TAP) return;
    await this.pacer.settle();
    if (this.#offered && this.#table.is_chance) this.#send({ kind: "roll" });
    else if (this.#offered) tell(_("You have rolled. Now pick a move."), true);
    else this.#sayWhyNot();
  }

  #sayWhyNot() {
    const { status, my_turn, seats } = this.#table;
    if (status !== "playing" || my_turn) return;
    const seated = seats.some((seat) => seat.mine);
    tell(seated ? _("It is not your turn.") : _("You have no seat at this table."), true);
  }

  /** @param {Parameters<Act>[0]} action */
  #send(action) {
    this.#actedAt = performance.now();
    this.#act(action);
  }

  /** @param {TableEvent} event */
  async #show(event) {
    const isMove = event.kind === "roll" || event.kind === "move";
    if (isMove) {
      // The page around the board is as it was for this move's roll, and is dear to go over.
      if (event.kind === "roll" || this.pacer.previous?.kind !== "roll") this.#onChange();
      await this.#board?.animate(event);
    }
    this.#note(event);
    // These are shown elsewhere. Here they would sweep away words of help, and shift the controls.
    const isAside =
      this.#table.my_turn && ["hint", "offer", "agree", "decline"].includes(event.kind);
    // Why I had no move, say, must not be swept away by the bots' turns.
    const isHeld = isMove && this.#isBot(event.seat) && performance.now() < this.#readBy;
    const say = isHeld ? announce : tell;
    if (event.sentences.length > 0 && !isAside) say(event.sentences.join(" "));
    if (isMove && event.seat !== null && this.#table.seats[event.seat].mine) {
      this.#readBy = event.sentences.length > 1 ? performance.now() + TIME_TO_READ : -Infinity;
    }
    if (ON_THE_BOARD.includes(event.kind)) this.#draw(event.position);
  }

  /** @param {TableEvent} event */
  #note(event) {
    if (ON_THE_BOARD.includes(event.kind)) {
      this.#moved = event.index;
      this.#justUndone = event.kind === "undo";
    }
    this.#board?.note(event);
    logEvent(this.#table, event);
  }

  /** @param {Table["position"]} position */
  #draw(position) {
    this.position = position;
    if (!position || !this.#board) return;
    this.#board.show(position);
    describePosition(this.#board, position, this.#table.seats);
  }
}

/** Keep a keyboard on whatever comes next: the first move, or else the die. */
function focusControls() {
  const controls = byId("controls");
  const next =
    controls.querySelector("[data-move]") ??
    document.querySelector(".die-button") ??
    controls.querySelector("[data-focus]:enabled");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
