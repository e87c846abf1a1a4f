// The default theme's bricks: enamelled slugs, with a mark on each kind that behaves specially.
// All are drawn about their centre.

import { brickFamilies, MOST_HITS } from '../families.js';
import { CREAM, darker, ICE, INK, LANTERN, lighter, WHITE } from './palette.js';
import { box, disc, SPIRAL, star } from './paths.js';
import { at, fill, image, linear, mirrored, radial, stroke, transformed } from './svg.js';

/** @typedef {import('./svg.js').Markup} Markup */

const ENAMELS = {
  red: '#e23f44',
  orange: '#f5862e',
  yellow: '#fbd044',
  green: '#43b96a',
  blue: '#3784e6',
  magenta: '#cc54c4',
  white: '#ece7da',
  grey: '#5c6474',
};

const SPROUT =
  'M-0.8 7V2.4C-6 3 -8.4 -0.4 -8.4 -4.4C-4 -4.6 -1.4 -3 -0.3 -0.6C0.4 -5 4 -7.2 9 -7' +
  'C9 -2 6 1.2 0.9 1.2V7z';
const CROSS = 'M-1.6 -4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3z';

/** A strong brick gains one of these with each hit. */
const CRACKS = [
  'M-19 -11l2.5 4.5l-3.5 4l2 4l-3 4M-16.5 -6.5l4 -0.6M17 9.5l2 -4l-1.5 -2.5',
  'M13 -11l-2 3.5l6 2l1.5 4l5 1.5M17 -5.5l4 -3M-8 9.5l2 -3l5 1l3 -2M-3 -11l2 3l-2 2',
];

/** @param {Markup[]} layers */
const brick = (...layers) => image(50, 25, at(25, 12.5, layers));

/**
 * A bevelled block lit from above, with a hairline margin that parts it from its neighbours.
 * @param {string} colour
 * @param {number} [radius] of the corners; the unbreakable kinds are square
 */
const slug = (colour, radius = 3) => [
  linear(
    'rim',
    [0, -12, 0, 12],
    [0, lighter(colour, 0.5)],
    [0.4, colour],
    [1, darker(colour, 0.5)],
  ),
  linear(
    'face',
    [0, -10, 0, 9],
    [0, lighter(colour, 0.14)],
    [0.5, colour],
    [1, darker(colour, 0.1)],
  ),
  fill(box(-24.25, -11.75, 48.5, 23.5, radius), 'url(#rim)'),
  fill(box(-22.75, -10.25, 45.5, 19.5, radius * 0.6), 'url(#face)'),
];

/** @param {import('../families.js').BrickColour} colour */
const plain = (colour) =>
  brick(slug(ENAMELS[colour]), stroke('M-19.5 -7.2h9M-7.5 -7.2h1.5', WHITE, 1.3, 0.32));

/** @type {typeof plain} */
function grown(colour) {
  const enamel = ENAMELS[colour];
  const mark = colour === 'grey' ? lighter(enamel, 0.6) : darker(enamel, 0.5);
  return brick(slug(enamel), transformed('scale(0.72)', fill(SPROUT, mark)));
}

/**
 * Type metal that shows a stud for each hit left.
 * @param {number} hitsLeft
 */
function strong(hitsLeft) {
  const metal = ['#8b8b92', '#a3a3a8', '#bcbcbe'][hitsLeft - 1];
  const pitch = 9.5;
  const studs = Array.from({ length: hitsLeft }, (_, index) =>
    at((index - (hitsLeft - 1) / 2) * pitch, -0.5, fill('M0 -4L3.8 0L0 4L-3.8 0z', LANTERN)),
  );
  const width = hitsLeft * pitch + 5;
  return brick(
    slug(metal),
    CRACKS.slice(0, MOST_HITS - hitsLeft).map((crack) => stroke(crack, '#2a2630', 1)),
    fill(box(-width / 2, -5.7, width, 12, 4), lighter(metal, 0.6)),
    fill(box(-width / 2, -6.5, width, 12, 4), '#272833'),
    studs,
  );
}

/**
 * A lit cross for each hit left, and a dark one for each that will grow back.
 * @type {typeof strong}
 */
function healing(hitsLeft) {
  const crosses = Array.from({ length: MOST_HITS }, (_, index) =>
    at((index - 1) * 13, -0.5, fill(CROSS, index < hitsLeft ? '#e6fff0' : '#0b3d36')),
  );
  return brick(slug(['#1a7566', '#1a8a73', '#1ba080'][hitsLeft - 1]), crosses);
}

/** @param {number} y */
const rivet = (y) => [fill(disc(19, y + 0.5, 2), '#273449'), fill(disc(19, y, 1.5), '#dce8f5')];

const steel = brick(
  slug('#667e9c', 0.8),
  fill('M-4 -10.25h9l-11 19.5h-9zM8 -10.25h3l-11 19.5h-3z', WHITE, 0.2),
  mirrored(rivet(-6.3), rivet(5)),
);

const wall = brick(
  fill(box(-24.25, -11.75, 48.5, 23.5, 0.8), '#666272'),
  [
    [-23.25, -10.75, 22.7],
    [0.55, -10.75, 22.7],
    [-23.25, 0.55, 10.8],
    [-11.35, 0.55, 22.7],
    [12.45, 0.55, 10.8],
  ].map(([x, y, width]) => [
    fill(box(x, y, width, 10.2, 1), '#25232e'),
    fill(box(x + 0.6, y + 0.5, width - 1.2, 1.6, 0.8), '#403d4c'),
  ]),
);

const chaos = brick(
  slug('#7d4e2d', 0.8),
  at(-1.6, 0, stroke(SPIRAL, '#ffd9a0', 1.9)),
  mirrored(stroke('M14 -6.5l4.5 3l-4.5 3l4.5 3l-4.5 3', '#e0a565', 1.5)),
);

const invisible = brick(
  fill(box(-23.5, -11, 47, 22, 3), ICE, 0.08),
  mirrored(stroke('M17 -11h3.5q3 0 3 3v4M17 11h3.5q3 0 3 -3v-4M4 -11h7M4 11h7', ICE, 1.2, 0.65)),
);

const explosive = brick(
  slug('#a81f26'),
  radial('heat', [0, 0, 20], [0, '#ff8a2e'], [1, '#ff3b2e', 0]),
  fill(box(-22, -10, 44, 19), 'url(#heat)'),
  mirrored(fill('M14.5 -10.25h4l4.25 9.75l-4.25 9.75h-4l4.25 -9.75z', INK, 0.7)),
  at(0, -0.4, transformed('scale(1.3 1)', fill(star(10, 9.6, 4.8), LANTERN))),
  at(0, -0.4, transformed('scale(1.3 1)', fill(star(10, 5, 2.8), WHITE))),
);

const growing = brick(
  slug('#2443a8'),
  radial('glow', [0, 0, 18], [0, '#4fb4ff', 0.8], [1, '#4fb4ff', 0]),
  fill(box(-22, -10, 44, 19), 'url(#glow)'),
  at(0, -0.4, fill(SPROUT, '#d8ffc4')),
  mirrored(stroke('M15 -4.5l4 4l-4 4', CREAM, 1.9)),
);

export const bricks = {
  ...brickFamilies({ plain, grown, strong, healing }),
  'brick-steel': steel,
  'brick-wall': wall,
  'brick-chaos': chaos,
  'brick-invisible': invisible,
  'brick-explosive': explosive,
  'brick-growing': growing,
};
