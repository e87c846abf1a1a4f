// The sounds of Ghost Pirates: water, old timber and something not quite there. All are quiet.

import { PURE, tune, WOOD } from './instruments.js';
import { levelled } from './loudness.js';
import { melody, mix, noise, note, tone } from './synth.js';

/** @typedef {import('./synth.js').Track} Track */

/**
 * Pairs of partials a little out of tune, which makes them waver.
 * @type {import('./synth.js').Timbre}
 */
const GHOST = [
  [1, 1, 1],
  [1.012, 0.35, 0.8],
  [2, 0.3, 1.3],
  [3, 0.14, 1.8],
  [3.03, 0.1, 1.8],
];

/** @param {number} seconds @returns {(frequency: number) => import('./synth.js').Samples} */
const chime = (seconds) => (frequency) => tone(GHOST, frequency, seconds, 0.012);

/**
 * A bubble's note rises as it nears the surface.
 * @param {number} frequency
 */
const bubble = (frequency) => tone(PURE, [frequency, frequency * 2.2], 0.07, 0.004);

/** Timber sticks and slips: a run of tiny knocks that slows down. */
const creak = mix(
  ...Array.from(
    { length: 26 },
    (_, slip) =>
      /** @type {Track} */ ([
        tone(WOOD, 420 - 6 * slip, 0.02),
        Math.sin((Math.PI * (slip + 1)) / 27),
        0.009 * slip + 0.00025 * slip ** 2,
      ]),
  ),
);

const sinking = mix(
  [creak],
  [noise([600, 180], 0.6, 0.15), 0.5, 0.2],
  [melody('G3 D4 A3 - F4 C4 A4', 0.065, bubble), 0.6, 0.38],
);

export const pirateSounds = {
  miss: levelled('faint', bubble(260)),
  hit: levelled('soft', chime(0.4)(note('E4'))),
  combo: levelled('soft', tune(GHOST, 'B4 E5 B5', 0.06, 0.28)),
  sink: levelled('soft', sinking),
  level: levelled('soft', melody('E4 G#4 B4 E5', 0.11, chime(0.5))),
  won: levelled('soft', melody('B3 E4 - F#4 G#4 B4 - E5', 0.11, chime(0.65)), 2),
};
