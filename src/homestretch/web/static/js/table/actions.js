// Buttons for what the table says that this player can do, moves aside.

/** @import { Later, Possible, Table } from "../lib/messages.js" */
/** @import { Act } from "./transport.js" */
import { withSeed } from "../dice/kept.js";
import { ask, closeDialogs } from "../lib/dialogs.js";
import { button, byId, find, html, mark, redraw } from "../lib/dom.js";
import { fit } from "../lib/fit.js";
import { _, asTime, joined } from "../lib/words.js";
import { secondsUntil } from "./clock.js";
import { canShare } from "./invitation.js";
import { offerToRename } from "./profile.js";
import { makeLink } from "./seat-links.js";
import { isFar } from "./seats.js";

const MENU = ["rename", "draw", "link", "replace", "return", "leave", "stand"];
const GRAVE = ["remove", "resign", "abandon"];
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
/** @type {Table} */
let latest;

/**
 * @param {Table} table
 * @param {Possible} possible
 * @returns {[label: string, question?: string] | undefined}
 */
function wording({ seats, status, offer, rated, tournament }, { kind, seat }) {
  const { name = "", mine = false, invited = false } = seat === null ? {} : seats[seat];
  const whose = mine && seats.filter((each) => each.mine).length > 1 ? ` (${name})` : "";
  const alone = seats.every((each) => each.mine || each.bot || each.away || each.resigned);
  const noResult = _("The game will end for good, with no result.");
  const drawn = _("End this game as a draw?");
  switch (kind) {
    case "start":
      return seats.some((each) => each.open || each.invited)
        ? [_("Start now, with bots in the empty seats")]
        : [_("Start without waiting")];
    case "seed":
      return [_("Take my seat")];
    case "stand":
      return mine
        ? [(invited ? _("Decline") : _("Give up my seat")) + whose]
        : [_("Free the seat of {name}", { name }), _("Anyone will be able to take that seat.")];
    case "remove":
      return [
        _("Remove {name}", { name }),
        _("{name} will not be able to come back to this table, or to watch it.", { name }),
      ];
    case "rename":
      return [_("Change my name or face") + whose];
    case "return":
      return [_("Take my seat back") + whose];
    case "leave":
      return [_("Leave, and let a bot play for me") + whose];
    case "link":
      return mine
        ? [_("Move my seat to another device") + whose]
        : [_("Make a link to the seat of {name}", { name })];
    case "replace":
      if (rated || tournament) {
        const question = _("{name} will take last place, and cannot come back.", { name });
        return [_("Give {name} last place", { name }), question];
      }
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
    if (kind === "link") makeLink(latest, action.seat ?? 0, act);
    else if (kind === "rename") offerToRename(latest, action.seat ?? 0, act);
    else if (kind === "seed") withSeed(latest, (seed) => act({ kind, seed }));
    else if (!question) act(action);
    else {
      const withdraw = ask(question, label, () => act(action), [...GRAVE, "agree"].includes(kind));
      confirming = { meaning: JSON.stringify(meaning), withdraw };
    }
  };
  const look = GRAVE.includes(kind)
    ? "grave"
    : ["agree", "return", "seed"].includes(kind) && "primary";
  const attributes = { class: look, "data-action": kind, "data-guard": true, disabled: !isOpen };
  const words = html("span", { class: "label" }, label);
  return button(attributes, run, words, !isOpen && html("span", { role: "timer" }));
}

/**
 * What would get the game going sits beside the board, and not only in the menu.
 * @param {Table} table
 * @param {Possible} possible
 */
function isPressing({ status, seats, maker, turn, my_turn }, { kind, seat }) {
  if (my_turn) return false;
  if (seats.some(({ mine, invited }) => mine && invited)) {
    return kind === "seed" || (kind === "stand" && seats[seat ?? 0].mine);
  }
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
  latest = table;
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
  const chosen = chosenSeat(table);
  const menu = of(...MENU, ...GRAVE)
    .filter((each) => !othersLinks.includes(each))
    .filter(({ seat }) => seat === null || !seats[seat].mine || seat === chosen);
  fill("actions", menu);
  const pressing = all.filter((each) => isPressing(table, each));
  // The tray has room for one button or two, and the waiting room for the rest.
  const remedies = pressing.filter(
    ({ kind, seat }) => kind === "abandon" || (kind === "stand" && !seats[seat ?? 0].mine),
  );
  fill("remedies", remedies);
  fill(
    "shortcuts",
    pressing.filter((each) => !remedies.includes(each)),
  );
  fill("answers", answers);
  if (!all.some((each) => JSON.stringify(meaningOf(each)) === confirming?.meaning)) {
    confirming?.withdraw();
    confirming = null;
  }

  byId("maker-gone").hidden = table.maker || of("start").length === 0;
  byId("seat-given").hidden = of("return").every(({ seat }) => seats[seat ?? 0].mine);
  const isOnlooker = table.status === "playing" && !seats.some(({ mine }) => mine);
  document.getElementById("returning")?.toggleAttribute("hidden", !isOnlooker);
  const undo = find("#undo", HTMLButtonElement);
  undo.disabled = !of("undo").some(({ seconds }) => seconds === 0);
  // Once it has come it stays, so that nothing shifts from turn to turn.
  undo.hidden = table.status !== "playing" || (undo.hidden && undo.disabled);
  showOffer(table);
}

/**
 * With several seats at this screen, the menu is for one of them at a time.
 * @param {Table} table
 */
function chosenSeat({ seats }) {
  const choice = byId("whose");
  const mine = [...seats.entries()].filter(([, seat]) => seat.mine);
  const picked = Number(choice.querySelector(":checked")?.getAttribute("value"));
  const chosen = seats[picked]?.mine ? picked : mine[0]?.[0];
  choice.hidden = mine.length < 2;
  redraw(choice, mine, () =>
    mine.map(([number, { name, colour }]) =>
      html(
        "label",
        {},
        html("input", { type: "radio", name: "whose", value: number, checked: number === chosen }),
        html("span", {}, mark(colour), html("bdi", {}, name)),
      ),
    ),
  );
  return chosen;
}

/** @param {Table} table */
function showOffer({ offer, seats, turn, my_turn }) {
  byId("offer").hidden = !offer;
  byId("offer").classList.toggle("near", my_turn && isFar(turn));
  const awaited = (offer?.awaited ?? []).map((seat) => seats[seat]);
  const name = joined(awaited.map((seat) => seat.name));
  redraw(byId("offer-text"), [offer, awaited], () => [
    offer?.sentence,
    !awaited.some((seat) => seat.mine) && html("small", {}, _("Waiting for {name}", { name })),
  ]);
  fit(byId("offer-text"));
}
