/** SHA-256 (FIPS 180-4). Browsers withhold their own from a page served over plain HTTP. */

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {number[]} hash
 * @param {number[]} w A block's sixteen words.
 */
function compress(hash, w) {
  for (let i = 16; i < 64; i++) {
    const s0 = turn(w[i - 15], 7) ^ turn(w[i - 15], 18) ^ (w[i - 15] >>> 3);
    const s1 = turn(w[i - 2], 17) ^ turn(w[i - 2], 19) ^ (w[i - 2] >>> 10);
    w[i] = (w[i - 16] + s0 + w[i - 7] + s1) | 0;
  }
  const mixed = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, i) => {
    const t1 =
      h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + w[i];
    const t2 = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }, hash);
  return hash.map((word, i) => (word + mixed[i]) | 0);
}

/**
 * @param {string} text
 * @returns {string} The digest of its UTF-8, in hexadecimal.
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  const words = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  words.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let hash = INITIAL;
  for (let block = 0; block < padded.length; block += 64) {
    hash = compress(
      hash,
      Array.from({ length: 16 }, (_, i) => words.getInt32(block + 4 * i)),
    );
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
