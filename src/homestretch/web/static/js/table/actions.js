// Buttons for what the table says that this player can do, moves aside.

/** @import { Later, Possible, Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { randomHex } from "../lib/api.js";
import { ask, closeDialogs, openDialog } from "../lib/dialogs.js";
import { button, byId, find, html, put, redraw } from "../lib/dom.js";
import { _, joined } from "../lib/words.js";
import { asTime, secondsUntil } from "./clock.js";
import { canShare, invitation } from "./invitation.js";

const MENU = ["draw", "link", "replace", "return", "leave", "stand", "resign", "abandon"];
const GRAVE = ["resign", "abandon"];
/** Of the five minutes that a player has, the first passes unremarked. */
const NOTICEABLY_LATE = 240;

/**
 * All that a button means. If any of it changes, it is another button.
 * @typedef {object} Meaning
 * @property {Possible & {index?: number}} action
 * @property {string} label
 * @property {string} [question] to confirm first
 * @property {boolean} isOpen
 */

/** @type {{meaning: string, withdraw: () => void} | null} */
let confirming = null;

/**
 * @param {Table} table
 * @param {Possible} possible
 * @returns {[label: string, question?: string] | undefined}
 */
function wording({ seats, status, offer }, { kind, seat }) {
  const { name = "", mine = false } = seat === null ? {} : seats[seat];
  const whose = mine && seats.filter((each) => each.mine).length > 1 ? ` (${name})` : "";
  const alone = seats.every((each) => each.mine || each.bot || each.away || each.resigned);
  const noResult = _("The game will end for good, with no result.");
  const drawn = _("End this game as a draw?");
  switch (kind) {
    case "start":
      return seats.some((each) => each.open)
        ? [_("Start now, with bots in the empty seats")]
        : [_("Start without waiting")];
    case "stand":
      return mine
        ? [_("Give up my seat") + whose]
        : [_("Free the seat of {name}", { name }), _("Anyone will be able to take that seat.")];
    case "return":
      return [_("Take my seat back") + whose];
    case "leave":
      return [_("Leave, and let a bot play for me") + whose];
    case "link":
      return mine
        ? [_("Move my seat to another device") + whose]
        : [_("Make a link to the seat of {name}", { name })];
    case "replace":
      return [
        _("Let a bot play for {name}", { name }),
        _("A bot will play for {name} until they come back.", { name }),
      ];
    case "resign":
      return [
        _("Resign") + whose,
        _("You will rank below everyone who plays on, and cannot come back."),
      ];
    case "draw":
      return [_("Offer a draw"), drawn];
    case "abandon":
      return alone || status === "waiting"
        ? [_("Close the table"), noResult]
        : [
            _("Ask to end the game with no result"),
            _("If everyone who is still playing agrees, the game will end for good."),
          ];
    case "agree":
      return [_("Agree"), { abandon: noResult, draw: drawn }[offer?.kind ?? ""]];
    case "decline":
      return [offer?.awaited.some((each) => seats[each].mine) ? _("No") : _("Withdraw")];
  }
}

/**
 * @param {Meaning} meaning
 * @param {Act} act
 */
function actionButton(meaning, act) {
  const { action, label, question, isOpen } = meaning;
  const { kind } = action;
  const run = () => {
    closeDialogs();
    if (kind === "link") makeLink(action, act);
    else if (!question) act(action);
    else {
      const withdraw = ask(question, label, () => act(action), [...GRAVE, "agree"].includes(kind));
      confirming = { meaning: JSON.stringify(meaning), withdraw };
    }
  };
  const look = GRAVE.includes(kind) ? "grave" : ["agree", "return"].includes(kind) && "primary";
  const attributes = { class: look, "data-action": kind, "data-guard": true, disabled: !isOpen };
  return button(attributes, run, label, !isOpen && html("span", { role: "timer" }));
}

/**
 * @param {Possible} possible
 * @param {Act} act
 */
async function makeLink({ seat }, act) {
  const key = randomHex(16);
  if (canShare && !(await act({ kind: "link", seat, key }))) return;
  const purpose = _("Whoever opens this link takes over the seat. It works once.");
  put(byId("invite-panel"), invitation(purpose, `#key=${key}`));
  openDialog("invite");
}

/**
 * Take over a seat, if this page was opened by such a link.
 * @param {Act} act
 */
export function offerToClaim(act) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  const claim = async () => {
    if (await act({ kind: "claim", key })) history.replaceState(null, "", location.pathname);
  };
  ask(_("This link moves a seat at the table to this device."), _("Take the seat"), claim);
}

/**
 * What would get the game going sits beside the board, and not only in the menu.
 * @param {Table} table
 * @param {Possible} possible
 */
function isPressing({ status, seats, maker, turn }, { kind, seat }) {
  if (kind === "replace") return seat === turn;
  if (kind === "abandon") return status === "waiting" && !maker;
  if (kind === "stand") return !seats[seat ?? 0].mine && !seats.some((each) => each.open);
  return kind === "start" || kind === "return";
}

/**
 * @param {Table} table
 * @param {Act} act
 */
export function showActions(table, act) {
  const { offer, seats } = table;
  /** @type {Later[]} */
  const all = [
    ...table.can.map((possible) => ({ ...possible, seconds: 0 })),
    ...table.later.map((later) => ({ ...later, seconds: secondsUntil(later.seconds) })),
  ].filter(({ kind, seconds }) => kind !== "replace" || seconds <= NOTICEABLY_LATE);
  /** @param {string[]} kinds */
  const of = (...kinds) => kinds.flatMap((kind) => all.filter((each) => each.kind === kind));
  const answers = of("agree", "decline");
  /** @param {Later} each */
  function meaningOf(each) {
    const [label = "", question] = wording(table, each) ?? [];
    // An answer holds only for the offer that is on show.
    const about = offer && answers.includes(each) && { index: offer.index + 1 };
    const action = { kind: each.kind, seat: each.seat, ...about };
    return { action, label, question, isOpen: each.seconds === 0 };
  }
  /**
   * @param {string} id
   * @param {Later[]} shown
   */
  function fill(id, shown) {
    const [holder, meanings] = [byId(id), shown.map(meaningOf)];
    redraw(holder, meanings, () => meanings.map((meaning) => actionButton(meaning, act)));
    for (const [at, { seconds }] of shown.entries()) {
      holder.children[at].querySelector("[role=timer]")?.replaceChildren(asTime(seconds));
    }
  }

  const othersLinks = of("link").filter(({ seat }) => !seats[seat ?? 0].mine);
  fill("seat-links", canShare ? othersLinks : []);
  const menu = of(...MENU).filter((each) => !othersLinks.includes(each));
  fill("actions", menu);
  const pressing = all.filter((each) => isPressing(table, each));
  fill("shortcuts", pressing);
  fill("answers", answers);
  if (!all.some((each) => JSON.stringify(meaningOf(each)) === confirming?.meaning)) {
    confirming?.withdraw();
    confirming = null;
  }

  byId("maker-gone").hidden = table.maker || of("start").length === 0;
  byId("seat-given").hidden = of("return").every(({ seat }) => seats[seat ?? 0].mine);
  // The way back comes first, unless that would shift the controls of someone who is playing.
  const isPlaying = table.status === "playing" && seats.some((each) => each.mine && !each.away);
  byId("pressing").classList.toggle("first", of("return").length > 0 && !isPlaying);
  byId("pressing").hidden = pressing.length === 0;
  const undo = find("#undo", HTMLButtonElement);
  undo.disabled = !of("undo").some(({ seconds }) => seconds === 0);
  // An offer must shift nothing.
  if (!offer) undo.hidden = undo.disabled;
  showOffer(table);
}

/** @param {Table} table */
function showOffer({ offer, seats }) {
  byId("offer").hidden = !offer;
  document.body.classList.toggle("has-offer", Boolean(offer));
  const awaited = (offer?.awaited ?? []).map((seat) => seats[seat]);
  const name = joined(awaited.map((seat) => seat.name));
  redraw(byId("offer-text"), [offer, name], () => [
    offer?.sentence,
    awaited.some((seat) => !seat.mine) && html("small", {}, _("Waiting for {name}", { name })),
  ]);
}
