// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). Browsers keep their own from plain HTTP pages.

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}

/**
 * The first 32 bits after the point in a root. It is found in whole numbers, as browsers may
 * round `Math.cbrt` differently.
 * @param {number} prime
 * @param {bigint} degree
 */
function rootBits(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 35n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** degree <= scaled) root |= bit;
  }
  return Number(BigInt.asIntN(32, root));
}

const INITIAL = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUNDS = PRIMES.map((prime) => rootBits(prime, 3n));

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set(message);
  padded[message.length] = 0x80;
  const input = new DataView(padded.buffer);
  input.setBigUint64(padded.length - 8, BigInt(message.length) * 8n);

  let state = INITIAL;
  const words = new Int32Array(ROUNDS.length);
  for (let start = 0; start < padded.length; start += BLOCK) {
    for (let at = 0; at < 16; at++) words[at] = input.getInt32(start + 4 * at);
    for (let at = 16; at < words.length; at++) {
      const [early, late] = [words[at - 15], words[at - 2]];
      const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
      const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
      words[at] = words[at - 16] + sigma0 + words[at - 7] + sigma1;
    }
    let mixed = state;
    for (const [at, word] of words.entries()) {
      const [a, b, c, d, e, f, g, h] = mixed;
      const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
      const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
      const first = h + sum1 + ((e & f) ^ (~e & g)) + ROUNDS[at] + word;
      const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
      mixed = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = state.map((word, at) => (word + mixed[at]) | 0);
  }
  return Uint8Array.from(state.flatMap((word) => [word >> 24, word >> 16, word >> 8, word]));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  /**
   * @param {number} pad
   * @param {Uint8Array} rest
   */
  const keyed = (pad, rest) =>
    sha256(new Uint8Array([...block.map((byte) => byte ^ pad), ...rest]));
  return keyed(0x5c, keyed(0x36, message));
}
