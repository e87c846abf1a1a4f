// The default theme's bonuses. A plate's outline tells good from bad, and its dark centre tells it
// from a brick.

import { bonusFamilies } from '../families.js';
import { blend, CORAL, INK, lighter, SEA } from './palette.js';
import { box } from './paths.js';
import { letter, pictograms } from './pictograms.js';
import { at, fill, image, linear, stroke } from './svg.js';

const PLATES = {
  good: { colour: SEA, outline: box(-23.3, -10.8, 46.6, 21.6, 10.8) },
  bad: {
    colour: CORAL,
    outline:
      'M-21 -10.9L-12 -9.6H12L21 -10.9L18 -4.6L23.4 0L18 4.6L21 10.9L12 9.6H-12L-21 10.9' +
      'L-18 4.6L-23.4 0L-18 -4.6z',
  },
  neutral: { colour: '#b5a6ff', outline: 'M-23.3 0L-7 -10.8H7L23.3 0L7 10.8H-7z' },
};

export const bonuses = bonusFamilies(pictograms, letter, (kind, mark) => {
  const { colour, outline } = PLATES[kind];
  const plate = [
    linear('ground', [0, -11, 0, 11], [0, blend(INK, colour, 0.32)], [1, blend(INK, colour, 0.12)]),
    linear('rim', [0, -12, 0, 12], [0, lighter(colour, 0.35)], [1, colour]),
    // The ink edge keeps the outline whole while the bonus falls past bright bricks.
    stroke(outline, INK, 3.2),
    fill(outline, 'url(#ground)'),
    stroke(outline, 'url(#rim)', 1.8),
  ];
  return image(50, 25, at(25, 12.5, plate, mark));
});
