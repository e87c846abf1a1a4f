// What the default theme prints on each bonus. Every mark is drawn about the origin, within 32 by
// 18 units, for a dark ground.

import { CORAL, CREAM, darker, ICE, INK, LANTERN, SEA } from './palette.js';
import { BOLT, box, disc, SPIRAL, star } from './paths.js';
import { at, fill, mirrored, stroke, transformed } from './svg.js';

/**
 * Centre lines, 7 wide and 12 high.
 * @type {Record<string, string>}
 */
const GLYPHS = {
  0: box(-3.2, -6, 6.4, 12, 3.2),
  1: 'M-2.6 -3.6L0.8 -6V6',
  2: 'M-3.1 -3.2C-2.8 -7 3.2 -7 3.2 -2.8C3.2 0 -1.5 3 -3.2 6H3.3',
  5: 'M2.8 -6H-2.2L-2.8 -0.8C5.4 -3.4 5.4 9 -3.1 5.2',
  K: 'M-3 -6V6M3.2 -6L-3 1.2M-0.8 -1L3.6 6',
};

/** @param {string} label */
export const letter = (label) =>
  [...label].map((glyph, index) =>
    at((index - (label.length - 1) / 2) * 10.4, 0, stroke(GLYPHS[glyph], LANTERN, 2.4)),
  );

/** @param {number} x @param {number} y */
const coin = (x, y) => [
  fill(disc(x, y, 6.6), INK),
  fill(disc(x, y, 5.6), LANTERN),
  at(x, y, fill(star(4, 3.9, 1.4), darker(LANTERN, 0.55))),
];

/** @param {string} colour @param {string} sign path data for what it attracts */
const magnet = (colour, sign) => [
  fill('M-1 -7.5H-6.5a7.5 7.5 0 0 0 0 15H-1V3H-6.5a3 3 0 0 1 0 -6H-1z', colour),
  fill(box(-1, -7.5, 4, 4.5) + box(-1, 3, 4, 4.5), CREAM),
  at(10, 0, stroke(sign, CREAM, 2.2)),
];

const MINUS = 'M-3.5 0h7';
const PLUS = `${MINUS}M0 -3.5v7`;

/** @type {Record<import('../families.js').Effect, import('./svg.js').Markup>} */
export const pictograms = {
  gold: [coin(-9, 1.6), coin(9, 1.6), coin(0, -1.8)],
  expand: mirrored(fill('M-1 -2.2H8V-7L17 0L8 7V2.2H-1z', CREAM)),
  life: fill('M0 8C-15 -1.5 -6.5 -12 0 -4.2C6.5 -12 15 -1.5 0 8z', '#ff8391'),
  sticky: [
    fill(disc(0, -3.8, 4.4), CREAM),
    fill(
      'M-12 -1H12a2 2 0 0 1 0 4Q10 3 10 4.5a2 2 0 0 1 -4 0C6 2 2 2 2 4.5v2a2 2 0 0 1 -4 0v-2' +
        'C-2 2 -6 2 -6 4.5v0.8a2 2 0 0 1 -4 0Q-10 3 -12 3a2 2 0 0 1 0 -4z',
      LANTERN,
    ),
  ],
  energy: [fill(BOLT, ICE), mirrored(stroke('M10 0h4M9 -4.5l3 -1.6M9 4.5l3 1.6', ICE, 1.5))],
  ball: [at(-8, 0, stroke(PLUS, SEA, 2.6)), fill(disc(6, 0, 6.4), CREAM)],
  floor: [
    [-14, -4.3, 5.4].map((x) => fill(box(x, 3.2, 8.6, 4.4, 1), SEA)),
    stroke('M-9 -6.5L-1.5 0.6L2.5 -3', CREAM, 1.7),
    fill(disc(7, -5, 3.1), CREAM),
  ],
  gun: [
    transformed(
      'rotate(-16)',
      fill('M-9 -6L6 -4.2V-5.2H8.6V2.2H6V1.2L-9 3a4.5 4.5 0 0 1 0 -9z', CREAM),
      fill(disc(13.4, -1.2, 2.4), LANTERN),
    ),
    fill(disc(-4.5, 4, 5), INK),
    stroke(disc(-4.5, 4, 3), LANTERN, 2),
  ],
  slow: [
    stroke('M-13 6.3H5Q9.5 6.3 9.5 0', SEA, 3),
    stroke('M9.5 -1L7.6 -5.6M9.5 -1L12.6 -5', SEA, 1.4),
    fill(disc(-3, -1, 6.8), CREAM),
    at(-4, -0.4, transformed('scale(0.68)', stroke(SPIRAL, INK, 1.9))),
  ],
  joker: [
    fill('M-5 4Q-4 -2 0 -6Q4 -2 5 4z', LANTERN),
    mirrored(fill('M0 4C2 -5 10 -6.5 13 -0.5Q7.5 -2.5 7.5 4z', '#e78ae0')),
    fill(disc(-13, 1.6, 1.9) + disc(13, 1.6, 1.9) + disc(0, -6.6, 1.9), CREAM),
    fill(box(-8, 4.6, 16, 3.2, 1.2), CREAM),
  ],
  explosive: [
    fill(disc(-4, 1.2, 6.8), CREAM),
    stroke('M-8 0.6a4 4 0 0 1 3 -3.2', INK, 1.3),
    stroke('M0 -2.6l1 -1', CREAM, 4),
    stroke('M1 -3.6Q4.5 -7.6 8 -3.6', CREAM, 1.4),
    at(10, -2, fill(star(7, 5, 2.1), '#ff9d3c')),
  ],
  magnet: magnet(SEA, PLUS),

  shrink: mirrored(fill('M1.2 0L9.5 -6.5V-2.2H16V2.2H9.5V6.5z', CREAM)),
  freeze: [0, 60, 120, 180, 240, 300].map((angle) =>
    transformed(`rotate(${angle})`, stroke('M0 0V-7.4M-2.4 -6.2L0 -4L2.4 -6.2', ICE, 1.4)),
  ),
  fast: [-12.5, -3.5, 5.5].map((x) => at(x, 0, fill('M-1 -6.5h4.4L9 0L3.4 6.5H-1L4.6 0z', CREAM))),
  darkness: [
    fill('M-12 0Q0 -12.5 12 0Q0 12.5 -12 0z', CREAM),
    fill(disc(0, 0, 3.8), INK),
    stroke('M-7 6L7 -6', INK, 4.2),
    stroke('M-7.4 6.3L7.4 -6.3', CORAL, 2),
  ],
  chaos: [
    at(-1.6, 0.6, stroke(SPIRAL, CREAM, 2.1)),
    mirrored(stroke('M11 -4.5l3 3l-3 3l3 3', LANTERN, 1.5)),
  ],
  ghost: [
    fill('M-7 7.6V-0.6a7 7 0 0 1 14 0V7.6l-3.5 -2.8L0 7.6l-3.5 -2.8z', CREAM),
    fill(disc(-2.7, -1, 1.7) + disc(2.7, -1, 1.7), INK),
  ],
  'penalty-magnet': magnet(CORAL, MINUS),
  weak: [
    at(-1.6, 0, fill('M0 -7a7 7 0 0 0 0 14L-2.5 3L1.5 0L-2.5 -3z', CREAM)),
    transformed(
      'translate(2 0) rotate(10)',
      fill('M0 -7a7 7 0 0 1 0 14L-2.5 3L1.5 0L-2.5 -3z', CREAM),
    ),
  ],

  random: [
    stroke('M-4 -3.4C-4 -8 4.2 -8 4.2 -3.4C4.2 -0.6 0 -0.8 0 2', CREAM, 2.6),
    fill(disc(0, 6.2, 1.7), CREAM),
  ],
  time: [stroke(disc(0, 0, 6.9), CREAM, 1.9), stroke('M0 -4V0L3 1.8', LANTERN, 1.8)],
  reset: [
    stroke('M-5.4 3A6 6 0 1 0 -3.4 -4.6', CREAM, 2.4),
    fill('M-8.4 -0.8L-7.2 -7.6L-1.4 -1.6z', CREAM),
  ],
};
