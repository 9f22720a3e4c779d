// The API's messages, as far as the pages read them. client/messages.py is their source.

/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} colour
 * @property {string | null} bot
 * @property {boolean} open
 * @property {boolean} mine
 * @property {number} team
 * @property {boolean} connected
 * @property {boolean} ready
 * @property {boolean} away
 * @property {boolean} resigned
 */

/**
 * @template [D=any]
 * @typedef {{notation: string, detail: D}} Move
 */

/**
 * @template [D=any]
 * @typedef {object} TableEvent
 * @property {number} index
 * @property {string} kind
 * @property {number | null} seat
 * @property {D} detail
 * @property {string[]} sentences
 * @property {Position | null} position
 */

/** @typedef {{home: number[]}} Position The rest of it is the game's own. */

/** @typedef {{number: number, seat: number | null, name: string, text: string, mine: boolean}} Message */

/** @typedef {{kind: string, seat: number | null}} Possible */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} index
 * @property {boolean} maker
 * @property {boolean} continued
 * @property {boolean} hints
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {number | null} turn
 * @property {boolean} my_turn
 * @property {boolean} is_chance
 * @property {boolean} only_bots_left
 * @property {Position | null} position
 * @property {Move[]} moves
 * @property {Record<string, string>} stuck
 * @property {Possible[]} can
 * @property {{kind: string, seat: number, sentence: string} | null} offer
 * @property {number | null} clock
 * @property {number | null} seconds_left
 * @property {boolean} warming_up
 * @property {string} commitment
 * @property {{places: number[] | null, winners: number[], termination: string} | null} outcome
 * @property {string | null} rematch
 * @property {TableEvent[]} events
 * @property {Message[]} messages
 */

/**
 * @typedef {object} Action
 * @property {string} kind
 * @property {number | null} [seat]
 * @property {string} [move]
 * @property {string} [name]
 * @property {string} [colour]
 * @property {string} [seed]
 * @property {string} [key]
 */

/** @typedef {(action: Action) => Promise<Table | null>} Act Null if it was not taken. */

/**
 * @typedef {object} Dice
 * @property {string} commitment
 * @property {string[] | null} seeds
 * @property {string | null} secret
 * @property {number[]} rolls
 * @property {number} first_roll
 * @property {Record<string, number[]>} shuffles
 * @property {{faces: number[], usual: [number, number]}[]} tallies
 */

export {};
