// A solver's rating, and the puzzle to serve next. Draws nothing.
//
// The rating is not stored. It follows from the first attempts, in any order, so it is the same on
// every device that has them, however they were merged.

/** @import { Result } from "./progress.js" */

/** @typedef {{start: number, ratings: Record<string, number>}} PuzzleSet */
/** @typedef {Record<string, Result | undefined>} Results */

/** The standard deviation of solvers' ratings, before anything is known of them. */
const DOUBT = 300;
/** Points for each factor of e in the odds, as in Elo. */
const SCALE = 400 / Math.LN10;

/**
 * The likeliest rating, given which puzzles were solved at the first attempt.
 * @param {PuzzleSet} set
 * @param {Results} results
 */
export function solversRating({ start, ratings }, results) {
  const tried = Object.entries(ratings).filter(([id]) => results[id]);
  /** Of the log posterior, which has a single peak. @param {number} own */
  const slope = (own) =>
    tried.reduce(
      (sum, [id, rating]) => {
        const expected = 1 / (1 + Math.exp((rating - own) / SCALE));
        return sum + (Number(results[id] === "solved") - expected) / SCALE;
      },
      (start - own) / DOUBT ** 2,
    );
  let [low, high] = [0, 4000];
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (slope(middle) > 0) low = middle;
    else high = middle;
  }
  return Math.round(low);
}

/**
 * The nearest to the solver's rating of those never tried, or else of those left unsolved.
 * @param {PuzzleSet} set
 * @param {Results} results
 * @param {string} [except]
 * @returns {string | undefined}
 */
export function nextPuzzle(set, results, except) {
  const own = solversRating(set, results);
  const nearest = Object.entries(set.ratings)
    .filter(([id]) => id !== except)
    .sort(([, one], [, other]) => Math.abs(one - own) - Math.abs(other - own))
    .map(([id]) => id);
  return nearest.find((id) => !results[id]) ?? nearest.find((id) => results[id] === "tried");
}
