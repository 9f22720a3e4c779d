// Buttons for what the server says that this player can do, moves aside.

/** @import { Possible, Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { randomHex } from "../lib/api.js";
import { ask, closeDialogs, openDialog } from "../lib/dialogs.js";
import { button, byId, html, put, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { canShare, invitation } from "./invitation.js";

/**
 * @param {Table} table
 * @param {Possible} possible
 * @returns {{label: string, question?: string} | undefined}
 */
function wording(table, { kind, seat }) {
  const { name = "", mine = false } = seat === null ? {} : table.seats[seat];
  const shared = table.seats.filter((each) => each.mine).length > 1;
  const alone = table.seats.every((each) => each.mine || each.bot);
  /** @param {string} label */
  const forSeat = (label) => (shared ? `${label} (${name})` : label);
  return new Map([
    [
      "start",
      {
        label: table.seats.some((each) => each.open)
          ? _("Start now, with bots in the empty seats")
          : _("Start without waiting"),
      },
    ],
    ["stand", { label: forSeat(_("Give up my seat")) }],
    ["return", { label: forSeat(_("Take my seat back")) }],
    ["leave", { label: forSeat(_("Leave, and let a bot play for me")) }],
    [
      "draw",
      { label: _("Offer a draw"), question: alone ? _("End this game as a draw?") : undefined },
    ],
    [
      "link",
      {
        label: mine
          ? forSeat(_("Move my seat to another device"))
          : _("Make a link to the seat of {name}", { name }),
      },
    ],
    [
      "replace",
      {
        label: _("Let a bot play for {name}", { name }),
        question: _("A bot will play for {name} until they come back.", { name }),
      },
    ],
    [
      "resign",
      {
        label: forSeat(_("Resign")),
        question: _("You will rank below everyone who plays on, and cannot come back."),
      },
    ],
    [
      "abandon",
      alone || table.status === "waiting"
        ? {
            label: _("Close the table"),
            question: _("The game will end for good, with no result."),
          }
        : { label: _("Ask to end the game with no result") },
    ],
  ]).get(kind);
}

/**
 * @param {Table} table
 * @param {Possible} possible
 * @param {Act} act
 */
function actionButton(table, possible, act) {
  const words = wording(table, possible);
  if (!words) return null;
  const { label, question } = words;
  const grave = ["resign", "abandon"].includes(possible.kind);
  const run = () => {
    closeDialogs();
    if (possible.kind === "link") makeLink(possible, act);
    else if (question) ask(question, label, () => act(possible), grave);
    else act(possible);
  };
  return button({ class: grave && "grave", "data-action": possible.kind }, run, label);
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
  const question = _("This link moves a seat at the table to this device.");
  ask(question, _("Take the seat"), claim);
}

/**
 * @param {Table} table
 * @param {Act} act
 * @param {HTMLElement | null} skip a button to skip to the result, if that is on offer
 */
export function showActions(table, act, skip) {
  const { can, offer, seats, turn } = table;
  /** @param {string} kind */
  const may = (kind) => can.some((possible) => possible.kind === kind);
  const facts = [can, seats, table.status];
  const order = ["draw", "link", "replace", "return", "leave", "stand", "resign", "abandon"];
  const linksForOthers = can.filter(({ kind, seat }) => kind === "link" && !seats[seat ?? 0].mine);
  redraw(byId("seat-links"), facts, () =>
    linksForOthers.map((possible) => canShare && actionButton(table, possible, act)),
  );
  redraw(byId("actions"), facts, () =>
    order
      .flatMap((kind) => can.filter((possible) => possible.kind === kind))
      .filter((possible) => !linksForOthers.includes(possible))
      .map((possible) => actionButton(table, possible, act)),
  );
  // What would unblock the game sits beside the board, and not only in the menu.
  const pressing = can.filter(
    ({ kind, seat }) =>
      kind === "start" ||
      kind === "return" ||
      (kind === "replace" && seat === turn && !seats[seat ?? 0].connected),
  );
  redraw(byId("shortcuts"), [pressing, seats, Boolean(skip)], () => [
    ...pressing.map((possible) => actionButton(table, possible, act)),
    skip,
  ]);
  byId("undo").hidden = !may("undo");
  byId("offer").hidden = !offer;
  redraw(byId("offer"), [offer, may("agree"), may("decline")], () => [
    html("p", {}, offer?.sentence),
    may("agree") && button({ class: "primary" }, () => act({ kind: "agree" }), _("Agree")),
    may("decline") &&
      button({}, () => act({ kind: "decline" }), may("agree") ? _("No") : _("Withdraw")),
  ]);
}
