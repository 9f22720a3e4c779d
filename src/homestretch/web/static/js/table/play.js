// The board's side of the table page: showing events in turn, then offering the player's choices.

/** @import { Board } from "../boards/board.js" */
/** @import { Table, TableEvent } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { describePosition, mountBoard } from "../boards/board.js";
import { byId } from "../lib/dom.js";
import { MOMENT } from "../lib/guard.js";
import { settings } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { _ } from "../lib/words.js";
import { offerHints } from "./hints.js";
import { Pacer } from "./pacer.js";
import { tell } from "./prompt.js";
import { logEvent } from "./talk.js";
import { transport } from "./transport.js";

/** A second tap this soon is the tail of a double tap, not a wish to skip ahead and roll again. */
const DOUBLE_TAP = 450;
const AUTOMATIC_PAUSE = 300;
const READING_PAUSE = 900;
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
    this.#board = await mountBoard(table.game, byId("board"), drawing, side, {
      controls: byId("controls"),
      colours,
      motion: this.pacer.motion,
      settle: () => this.pacer.settle(),
      play: (move) => this.#move(move),
      roll: () => this.#roll(),
      tell,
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
    if (focused !== document.body) this.#hadFocus = Boolean(focused?.closest("#controls, #board"));
    const board = table.hints && table.moves.length > 1 ? this.#board : null;
    offerHints(seat !== null && board ? { seat, board } : null);
    if (seat === null) return this.#board?.offer(null);
    this.#board?.offer({ seat, roll: table.is_chance, moves: table.moves, stuck: table.stuck });
    if (this.#hadFocus && usesKeyboard) focusControls();
    if (performance.now() - this.#actedAt > 5000) sound("turn");
  }

  /**
   * Roll, or play the only move, for a player who wants that and has no offer to answer.
   * @param {boolean} mayAct
   */
  #automate(mayAct) {
    const { is_chance, moves, offer, seats } = this.#table;
    const isForced = moves.length === 1 && settings.autoMove && !this.#justUndone;
    const isAsked = offer?.awaited.some((seat) => seats[seat].mine);
    const isDue = mayAct && !isAsked && (is_chance ? settings.autoRoll : isForced);
    const key = isDue ? String(this.#moved) : "";
    if (key === this.#automatic.key) return;
    clearTimeout(this.#automatic.timer);
    const play = () =>
      this.#send(is_chance ? { kind: "roll" } : { kind: "move", move: moves[0].notation });
    this.#automatic = { key, timer: isDue ? setTimeout(play, AUTOMATIC_PAUSE) : 0 };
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
      this.#onChange();
      await this.#board?.animate(event);
    }
    this.#note(event);
    // These are shown elsewhere. Here they would sweep away words of help, and shift the controls.
    const isAside =
      this.#table.my_turn && ["hint", "offer", "agree", "decline"].includes(event.kind);
    if (event.sentences.length > 0 && !isAside) tell(event.sentences.join(" "));
    if (ON_THE_BOARD.includes(event.kind)) this.#draw(event.position);
    // Why I had no move must not be swept away by the next player's roll.
    const isMine = event.seat !== null && this.#table.seats[event.seat].mine;
    const passedOn = isMine && event.kind === "roll" && event.sentences.length > 1;
    if (passedOn && this.#table.index > event.index + 1)
      await this.pacer.motion.play(READING_PAUSE);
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
    controls.querySelector("[data-move]") ?? controls.querySelector("[data-focus]:enabled");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
