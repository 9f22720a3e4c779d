// The messages about replays and reviews. client/study.py is their source.

/** @import { Move, Position } from "../lib/types.js" */

/**
 * @typedef {object} Replay
 * @property {string} id
 * @property {string} game
 * @property {string} line
 * @property {boolean} sealed
 * @property {{name: string, colour: string, bot: string | null, mine: boolean}[]} seats
 * @property {number[]} teams
 * @property {number[]} hinted
 * @property {{picture: string, geometry: {facing: number[]}}} board
 * @property {{kind: string, seat: number, move: string, sentences: string[]}[]} steps
 * @property {Record<number, string>} comments
 * @property {{places: number[] | null, winners: number[], termination: string} | null} outcome
 */

/** @typedef {{number: number, detail: any, position: Position, over: boolean, turn: number}} Scene */

/**
 * @typedef {object} Choice
 * @property {string} grade
 * @property {number} place
 * @property {number} chance
 * @property {Move} best
 * @property {number} best_chance
 * @property {string[]} reasons
 */

/**
 * @typedef {object} Account
 * @property {number} luck
 * @property {number} others_luck
 * @property {number} choices
 * @property {number} best_choices
 * @property {number} loss
 */

/**
 * @typedef {object} Review
 * @property {{wins: number[], luck: number | null, choice: Choice | null}[]} verdicts
 * @property {Account[]} accounts
 * @property {number[]} turning_points
 * @property {number[]} big_rolls
 */

/**
 * Where the page stands: after so many moves, or just before the last of them with a move drawn in.
 * @typedef {{number: number, sketch: "played" | "best" | null}} Place
 */

export {};
