// Looking for the better move before it is shown: in one game, or dealt as exercises.

/** @import { Exercise, Mistake, Replay } from "../lib/messages.js" */
/** @import { Place, Viewer } from "./viewer.js" */
import { call, refusal } from "../lib/api.js";
import { button, byId, html, mark, put, toast } from "../lib/dom.js";
import "../lib/guard.js";
import { isServed, link } from "../lib/site.js";
import { _ } from "../lib/words.js";

/** @param {Place} place */
export const isTrying = ({ sketch }) => sketch === "try" || sketch === "exercise";

/** @param {string} merit */
function verdict(merit) {
  const said = new Map([
    ["best", _("Yes, that is the best move.")],
    ["good", _("Yes, that is about as good as the best move.")],
    ["better", _("That is better than in the game, but there is a better move still.")],
    ["played", _("That is the move that was played. Look for another.")],
  ]);
  return said.get(merit) ?? _("There is a better move than that. Keep looking.");
}

/**
 * @param {Replay} replay
 * @param {Viewer} viewer
 * @param {{go: (place: Place) => void, mistakeAfter: (number: number) => number | undefined}} page
 */
export function createTrying(replay, viewer, { go, mistakeAfter }) {
  /** The last one to be solved or given up, with the way on from it. */
  let finished = { number: 0, goOn: () => {} };

  /**
   * @param {number} number
   * @param {boolean} solved
   * @returns {Promise<Exercise | null | undefined>} undefined if it could not be noted
   */
  const report = (number, solved) =>
    call(`replays/${replay.id}/exercise`, { number, solved }).catch((error) => {
      toast(refusal(error).message);
    });

  /**
   * @param {Exercise | null | undefined} next
   * @param {number} number the move to stay on if nothing was dealt
   */
  function deal(next, number) {
    if (next === undefined) return go({ number, sketch: null });
    if (next?.table === replay.id) return go({ number: next.number, sketch: "exercise" });
    const home = `${isServed ? "/profile" : "/records"}#progress-${replay.game}`;
    location.assign(link(next ? `/replays/${next.table}#${next.number}-exercise` : home));
  }

  /** @param {number} number */
  function tryNext(number) {
    const next = mistakeAfter(number);
    if (!next) toast(_("That was the last mistake."));
    go(next ? { number: next, sketch: "try" } : { number, sketch: null });
  }

  /** @param {number} number of the move on show */
  const onward = (number) =>
    finished.number === number &&
    button({ id: "try-next", class: "primary" }, finished.goOn, _("Next"));

  /**
   * @param {Place} place
   * @param {Mistake | null} mistake
   */
  async function begin({ number, sketch }, mistake) {
    const isExercise = sketch === "exercise";
    // A review that was deleted and done again may see no mistake here any more.
    if (!mistake) return deal(isExercise ? await report(number, true) : undefined, number);
    const { seat } = replay.steps[number - 1];
    const { moves, stuck } = mistake;
    const played = moves.find(({ merit }) => merit === "played") ?? moves[0];
    const [task, hint] = [html("span"), html("p", { class: "why try-hint" })];
    /** Only the first try counts. @type {ReturnType<typeof report> | undefined} */
    let dealt;

    /** @param {boolean} solved */
    function note(solved) {
      if (isExercise) dealt ??= report(number, solved);
    }

    /** @param {boolean} solved */
    function finish(solved) {
      note(solved);
      const goOn = async () => (isExercise ? deal(await dealt, number) : tryNext(number));
      finished = { number, goOn };
    }

    /** @param {string} notation */
    function judge(notation) {
      const move = moves.find((each) => each.notation === notation) ?? played;
      const isRight = move.merit === "best" || move.merit === "good";
      put(task, html("b", { "data-merit": move.merit }, verdict(move.merit)));
      if (!isRight) {
        note(false);
        return offer();
      }
      finish(true);
      viewer.withdraw(move, seat);
      put(hint, viewer.label(move));
      put(byId("try-actions"), button({ id: "try-answer" }, answer, _("See why")), onward(number));
      byId("try-next").focus({ preventScroll: true });
    }

    function answer() {
      finish(false);
      go({ number, sketch: "best" });
    }

    function offer() {
      const byKeys = document.activeElement?.matches(":focus-visible") ?? false;
      viewer.offer({ seat, roll: false, moves, stuck }, judge, (text) => put(hint, text));
      const first = document.querySelector("#controls [data-focus]:enabled");
      if (byKeys && first instanceof HTMLElement) first.focus({ preventScroll: true });
    }

    finished = { ...finished, number: 0 };
    const instead = { move: viewer.label(played) };
    put(task, html("b", {}, _("Find a better move.")), " ", _("Played: {move}", instead));
    put(byId("moment"), html("p", { class: "told" }, mark(replay.seats[seat].colour), task), hint);
    put(
      byId("try-actions"),
      button({ id: "try-stop" }, () => go({ number, sketch: null }), _("Stop")),
      // It takes the place of Next, and gives the exercise up.
      button({ id: "try-answer", "data-guard": true }, answer, _("Show the better move")),
    );
    offer();
    scrollTo(0, 0);
  }

  return { begin, onward };
}
