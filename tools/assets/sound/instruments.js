// Things to strike, each described by the partials that it rings with.

import { melody, mix, noise, tone } from './synth.js';

/** @typedef {import('./synth.js').Timbre} Timbre */

/** @type {Timbre} */
export const PURE = [[1, 1, 1]];

/**
 * A tuned bar. Its partials are low enough to survive being played 19 semitones up.
 * @type {Timbre}
 */
export const MARIMBA = [
  [1, 1, 1],
  [2, 0.25, 1.6],
  [4, 0.3, 3],
  [9.2, 0.05, 8],
];

/** @type {Timbre} */
export const WOOD = [
  [1, 1, 1],
  [2.3, 0.55, 1.8],
  [3.9, 0.3, 3],
];

/**
 * The partials of a free bar, which are far from any harmony.
 * @type {Timbre}
 */
export const IRON = [
  [1, 1, 1],
  [2.76, 0.7, 1.2],
  [5.4, 0.4, 2],
  [8.93, 0.15, 3],
];

/**
 * The close pair of partials beats slowly, as a real bell does.
 * @type {Timbre}
 */
export const BELL = [
  [1, 1, 1],
  [1.004, 0.3, 1],
  [2, 0.35, 1.6],
  [3.01, 0.16, 2.4],
  [4.2, 0.06, 4],
];

/** @type {Timbre} */
export const REED = [
  [1, 1, 0.5],
  [2, 0.6, 0.6],
  [3, 0.5, 0.8],
  [4, 0.25, 1],
  [5, 0.15, 1.3],
];

/**
 * A blow on something hollow.
 * @param {number} frequency
 * @param {number} seconds
 */
export const knock = (frequency, seconds) =>
  mix([tone(WOOD, [frequency * 1.1, frequency], seconds)], [noise(1800, 0.015), 0.4]);

/**
 * @param {Timbre} timbre
 * @param {string} score as for `melody`
 * @param {number} beat in seconds
 * @param {number} ring how long each note lasts, in seconds
 */
export const tune = (timbre, score, beat, ring) =>
  melody(score, beat, (frequency) => tone(timbre, frequency, ring));
