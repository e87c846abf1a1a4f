// The sounds of Word Breaker: metal type, a wooden case and a carriage bell.

import { seededRandom } from '../random.js';
import { BELL, IRON, knock, MARIMBA, REED, tune } from './instruments.js';
import { levelled } from './loudness.js';
import { mix, noise, note, tone } from './synth.js';

/**
 * One piece of type meeting another.
 * @param {number} frequency
 */
const tick = (frequency) => mix([tone(IRON, frequency, 0.03), 0.6], [noise(3000, 0.012)]);

/**
 * @param {number} count
 * @param {number} gap the mean time between ticks, in seconds
 * @param {number} fade each tick's strength, relative to the one before
 */
function rattle(count, gap, fade) {
  const random = seededRandom(1450_1455);
  return mix(
    ...Array.from(
      { length: count },
      (_, index) =>
        /** @type {import('./synth.js').Track} */ ([
          tick(random(900, 1700)),
          fade ** index,
          (index + random(0, 0.5)) * gap,
        ]),
    ),
  );
}

const carriageBell = tone(BELL, note('C6'), 0.6);

/** The case hits the floor and its type spills. */
const spill = mix(
  [tone(REED, [note('E4'), note('E2')], 0.4, 0.01), 0.7],
  [knock(90, 0.25), 1, 0.25],
  [rattle(9, 0.04, 0.82), 0.7, 0.28],
);

const peal = mix(
  [tune(MARIMBA, 'C4 E4 G4 C5 - G4', 0.1, 0.25)],
  [tune(BELL, 'C5 E5 G5 C6', 0.03, 0.75), 0.5, 0.6],
);

export const wordSounds = {
  serve: levelled('soft', mix([rattle(3, 0.03, 1), 0.6], [knock(note('C4'), 0.08), 1, 0.09])),
  wall: levelled('faint', knock(note('E4'), 0.05)),
  paddle: levelled('plain', mix([knock(note('E3'), 0.11)], [noise(700, 0.04), 0.6])),
  brick: levelled(
    'plain',
    mix([tone(MARIMBA, note('C4'), 0.22)], [tone(IRON, note('C5'), 0.04), 0.3]),
  ),
  'lost-ball': levelled('loud', spill),
  level: levelled('plain', mix([rattle(6, 0.03, 1.1), 0.4], [carriageBell, 1, 0.2])),
  won: levelled('loud', peal),
  lost: levelled(
    'plain',
    mix([tune(MARIMBA, 'G4 D#4 D4 C4', 0.19, 0.4)], [knock(note('C2'), 0.35), 0.9, 0.57]),
  ),
};
