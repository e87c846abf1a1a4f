// The sounds of Brick Out's default theme: wood, bells and a little gunpowder. What is tuned is in
// C, so that it agrees with the pentatonic scale that `brick` climbs.

import { BELL, IRON, knock, MARIMBA, PURE, REED, tune, WOOD } from './instruments.js';
import { levelled } from './loudness.js';
import { mix, noise, note, tone } from './synth.js';

/** A falling groan that ends in a splash: the only long slide downwards. */
const overboard = mix(
  [tone(REED, [note('G4'), note('G2')], 0.55, 0.01)],
  [tone(PURE, [130, 55], 0.3), 0.9, 0.3],
  [noise([2200, 500], 0.45, 0.03), 0.7, 0.3],
);

const thunder = mix(
  [noise([3400, 1200], 0.07)],
  [noise([3000, 900], 0.09), 0.9, 0.045],
  [tone(REED, [1800, 200], 0.12), 0.2],
  [noise([500, 90], 0.42, 0.03), 0.9, 0.06],
);

const fanfare = mix(
  [tune(BELL, 'G4 C5 E5 G5 - E5', 0.11, 0.35)],
  [tune(BELL, 'C4 G4 E5 C6', 0.015, 0.85), 0.6, 0.66],
);

export const brickOutSounds = {
  serve: levelled('soft', tone(MARIMBA, [note('G3'), note('G4')], 0.14, 0.008)),
  wall: levelled('faint', knock(note('G4'), 0.05)),
  paddle: levelled('plain', mix([knock(note('G3'), 0.12)], [tone(PURE, [180, 100], 0.08), 0.5])),
  brick: levelled('plain', tone(MARIMBA, note('C4'), 0.24)),
  dent: levelled('soft', mix([tone(WOOD, note('E4'), 0.07)], [noise(1300, 0.05), 1.2])),
  clang: levelled('faint', tone(IRON, note('A4'), 0.2), 2),
  blast: levelled('loud', mix([noise([1100, 90], 0.45)], [tone(WOOD, [120, 42], 0.35), 0.7])),
  bonus: levelled('plain', tune(BELL, 'G5 C6 E6', 0.05, 0.2), -2),
  penalty: levelled('plain', tune(REED, 'F#3 C3', 0.1, 0.16)),
  shot: levelled('faint', mix([tone(PURE, [1100, 280], 0.08)], [noise(2400, 0.025), 0.5])),
  help: levelled('soft', tune(PURE, 'C5 G5 D6 G6', 0.08, 0.3)),
  lightning: levelled('plain', thunder),
  'lost-ball': levelled('loud', overboard),
  level: levelled('plain', tune(BELL, 'C5 E5 G5 C6', 0.09, 0.55)),
  won: levelled('loud', fanfare),
  lost: levelled(
    'plain',
    mix([tune(REED, 'G3 D#3 D3', 0.22, 0.3)], [tune(REED, 'C3 G2', 0, 0.6), 0.7, 0.66]),
  ),
  refuse: levelled('soft', tune(REED, 'D3 D3', 0.09, 0.07)),
};
