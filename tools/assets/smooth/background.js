// The default theme's backdrop: a harbour at night, seen through a printer's ruled frame.
//
// It is rasterised at start-up, and nanosvg pays for every pixel between a path's leftmost and
// rightmost edge. So large fills do not overlap, and far-apart details are separate paths.

import { seededRandom } from '../random.js';
import { blend, BRASS, CREAM, INK, LANTERN, SEA } from './palette.js';
import { box, star } from './paths.js';
import { at, fill, image, linear, stroke, transformed } from './svg.js';

const [WIDTH, HEIGHT] = [800, 600];
const [LEFT, RIGHT, TOP] = [50, 750, 25];
const HORIZON = 478;

const NIGHT = '#0c111c';
const SILHOUETTE = '#0a1119';
const FRAME = '#161a24';

const random = seededRandom(1981_0401);

const sky = [
  fill(box(LEFT, TOP, RIGHT - LEFT, 200), NIGHT),
  linear('dusk', [0, 220, 0, HORIZON], [0, NIGHT], [0.55, '#101c2b'], [1, '#18323e']),
  fill(box(LEFT, 220, RIGHT - LEFT, HORIZON - 219), 'url(#dusk)'),
];

/** Faint and pointed, so that none can be taken for a ball. */
const stars = Array.from({ length: 64 }, () => {
  const size = 1.2 + 2.2 * random(0, 1) ** 3;
  const shape = fill(star(4, size, size * 0.32), CREAM, random(0.14, 0.36));
  return at(random(LEFT + 10, RIGHT - 10), random(TOP + 10, 390), shape);
});

const clouds = [
  [215, 372],
  [470, 345],
].map(([x, y]) => fill(box(x, y, 120, 7, 3.5) + box(x + 45, y + 7, 110, 6, 3), '#7fb4c8', 0.04));

const headland = fill(
  `M${LEFT} ${HORIZON}v-44q50 -16 110 6t150 30l40 8zM560 ${HORIZON}q70 -22 120 -20t70 -8v28z`,
  '#11222d',
);

const sea = [
  fill(box(LEFT, HORIZON, RIGHT - LEFT, HEIGHT - HORIZON), '#0b1821'),
  // Ripples lengthen and spread out as they come nearer.
  Array.from({ length: 11 }, (_, row) => {
    const y = HORIZON + 3 + row * 3 + row * row * 0.8;
    const span = 5 + row * 1.1;
    const trough = `q${span} ${span / 5} ${2 * span} 0`;
    return Array.from({ length: 6 }, (__, column) => {
      const x = LEFT + (column + random(0, 0.5)) * 116;
      return stroke(`M${x} ${y}${trough}${trough}`, SEA, 0.6 + row * 0.05, random(0.07, 0.17));
    });
  }),
];

/**
 * Lamplight on the water, below the origin.
 * @param {number} width of the nearest streak
 */
const reflection = (width) =>
  [1, 0.6, 0.8, 0.4, 0.25].map((share, index) =>
    stroke(
      `M${(-width * share) / 2} ${index * 5}h${width * share}`,
      LANTERN,
      1.1,
      0.16 - index * 0.02,
    ),
  );

/** @param {number[][]} corners the top left of each window */
const windows = (corners) =>
  corners.map(([x, y]) => fill(box(x, y, 2.6, 7) + box(x + 3.4, y, 2.6, 7), LANTERN, 0.36));

const printShop = at(
  LEFT,
  HORIZON,
  fill(
    'M0 0V-52l17 -17l17 17v10h6v-16h8v-14h6v14h34l12 18h-4v14h6l15 -12l15 12v18h62v4h-4V8h-3V-4' +
      'h-16V8h-3V-4h-16V8h-3V-4h-16V8H0z',
    SILHOUETTE,
  ),
  stroke('M184 -8v-22h-6', SILHOUETTE, 1.6),
  fill(box(176.4, -29, 3.2, 4.6), LANTERN, 0.5),
  windows([
    [14, -48],
    [14, -28],
    [50, -36],
    [64, -36],
    [78, -36],
    [50, -20],
    [78, -20],
    [114, -22],
  ]),
  at(68, 14, reflection(44)),
);

const ship = at(
  452,
  HORIZON + 2,
  fill('M-30 -13h11l2 4h36l17 -6l-11 8l-5 7h-44z', SILHOUETTE),
  stroke('M-9 -9v-46M11 -9v-39M11 -46L35 -15', SILHOUETTE, 1.1),
  fill(
    'M-19 -31h19q4 9 0 18h-19q3 -9 0 -18zM-16 -48h13q3 8 1 15h-15q3 -7 1 -15z' +
      'M4 -28h15q4 8 0 15h-15q3 -7 0 -15zM6 -42h10q3 6 1 12h-12q2 -6 1 -12zM-9 -56l9 2l-9 2z',
    '#2a4650',
  ),
);

const lighthouse = at(
  690,
  HORIZON,
  linear('beam', [0, 0, -250, 0], [0, LANTERN, 0.14], [1, LANTERN, 0]),
  fill('M0 -91L-250 -122v50L0 -87z', 'url(#beam)'),
  fill(
    'M-52 8l16 -12l12 -2l10 -10L-8 -80h-4v-4h6v-11h-2l8 -9l8 9h-2v11h6v4h-4L14 -18l18 4l28 -6V8z',
    SILHOUETTE,
  ),
  fill('M-9 -70H9l1 11H-10zM-11.2 -46H11.2l1 11H-12.2z', '#1b2d37'),
  fill(box(-4.4, -94, 4, 9) + box(0.4, -94, 4, 9), LANTERN, 0.55),
  at(0, 14, reflection(26)),
);

/** The left side: a type gauge, ticked at every row of bricks, beside a chain of ornaments. */
const post = [
  fill(box(0, 0, LEFT, HEIGHT), FRAME),
  fill(box(LEFT - 5, TOP, 5, HEIGHT - TOP), INK),
  Array.from({ length: 22 }, (_, row) => {
    const y = TOP + 25 * (row + 1);
    const ornament =
      row % 2 === 0
        ? fill(star(4, 8, 2.4), BRASS, 0.4)
        : stroke('M-9 -1q4.5 4 9 -2q4.5 6 9 2M-5 4q3 1.5 5 -2q2 3.5 5 2', SEA, 1.1, 0.32);
    return [
      fill(box(37, y - 0.4, 8, 0.8) + box(41, y + 12.1, 4, 0.8), BRASS, 0.4),
      at(20, y, ornament),
    ];
  }),
  fill(box(LEFT - 5.4, TOP, 0.8, HEIGHT - TOP), BRASS, 0.45),
  fill(box(LEFT - 2, TOP, 2, HEIGHT - TOP), blend(FRAME, BRASS, 0.7)),
];

/** Left plain, because the score is written over it. */
const lintel = [
  fill(box(0, 0, WIDTH, TOP), FRAME),
  fill(box(0, TOP - 1.5, WIDTH, 1.5), blend(FRAME, BRASS, 0.7)),
];

export const background = image(
  WIDTH,
  HEIGHT,
  [sky, stars, clouds, headland, sea],
  [printShop, ship, lighthouse],
  [post, at(WIDTH, 0, transformed('scale(-1 1)', post)), lintel],
);
