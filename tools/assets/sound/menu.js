// The sounds of the menus.

import { MARIMBA, tune, WOOD } from './instruments.js';
import { levelled } from './loudness.js';
import { note, tone } from './synth.js';

export const menuSounds = {
  move: levelled('faint', tone(WOOD, note('G5'), 0.04), -2),
  choose: levelled('soft', tune(MARIMBA, 'G4 C5', 0.06, 0.16)),
};
