// Brings sounds to a common scale, so that the game can play them all at one volume.

import { SAMPLE_RATE } from './synth.js';

/** @typedef {import('./synth.js').Samples} Samples */

/** Decibels below full scale. The more often a sound is heard, the lower it sits. */
const LEVELS = { faint: -28, soft: -24, plain: -20, loud: -17 };

/** About the time over which the ear sums a short sound. */
const WINDOW = Math.round(0.05 * SAMPLE_RATE);

/** Leaves room for several sounds at once. */
const HIGHEST_PEAK = 0.5;

/** @param {Samples} samples @returns {number} the root mean square of the loudest window */
function loudness(samples) {
  let energy = 0;
  let most = 0;
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - WINDOW] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / WINDOW);
}

/**
 * @param {keyof typeof LEVELS} level
 * @param {Samples} samples
 * @param {number} [trim] in decibels
 */
export function levelled(level, samples, trim = 0) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const wanted = 10 ** ((LEVELS[level] + trim) / 20);
  const gain = Math.min(wanted / loudness(samples), HIGHEST_PEAK / peak);
  return samples.map((sample) => sample * gain);
}
