// Seeded random numbers, so that stars and noise come out the same on every run.

/**
 * The "minimal standard" Lehmer generator. Its products stay below 2^53, so doubles hold them
 * exactly.
 * @param {number} seed a whole number from 1 to 2^31 - 2
 * @returns {(low: number, high: number) => number} draws evenly from between its arguments
 */
export function seededRandom(seed) {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % modulus;
    return low + ((high - low) * state) / modulus;
  };
}
