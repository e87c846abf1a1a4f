// The default theme's balls, paddles and paddle fittings.

import { BRASS, CORAL, CREAM, darker, INK, LANTERN, lighter, SEA, WHITE } from './palette.js';
import { BOLT, box, disc, star } from './paths.js';
import { at, fill, image, linear, radial, stroke, transformed } from './svg.js';

/** @typedef {import('./svg.js').Markup} Markup */

const PADDLE_HEIGHT = 22.5;
const SECTION_WIDTH = 20;

/**
 * Where each section of the classic paddle sends the ball, in degrees clockwise from straight up.
 */
const SECTION_ANGLES = [-67, -45, -20, 20, 45, 67];

/** @param {string} colour @param {Markup[]} pattern drawn about the centre */
const ball = (colour, ...pattern) =>
  image(
    15,
    15,
    radial('lit', [5.5, 5, 11], [0, WHITE], [0.5, colour], [1, darker(colour, 0.3)]),
    fill(disc(7.5, 7.5, 7.5), 'url(#lit)'),
    at(7.5, 7.5, pattern),
  );

/**
 * Defines the paint of a horizontal cylinder as high as the paddle.
 * @param {string} id
 * @param {string} colour
 */
const roller = (id, colour) =>
  linear(
    id,
    [0, 0, 0, PADDLE_HEIGHT],
    [0, lighter(colour, 0.25)],
    [0.2, lighter(colour, 0.55)],
    [0.45, colour],
    [0.8, darker(colour, 0.2)],
    [1, darker(colour, 0.5)],
  );

/** Sections that mirror each other share a colour, and each bears an arrow along its rebound. */
function classicPaddle() {
  const colours = [SEA, LANTERN, CREAM];
  const arrow = stroke('M0 5.4V-5.2M-3.8 -1.6L0 -5.6L3.8 -1.6', INK, 2.1);
  const sections = SECTION_ANGLES.map((angle, index) => {
    const fromEnd = Math.min(index, SECTION_ANGLES.length - 1 - index);
    return at(
      index * SECTION_WIDTH,
      0,
      fill(box(0.5, 0, SECTION_WIDTH - 1, PADDLE_HEIGHT, 3), `url(#section${fromEnd})`),
      at(SECTION_WIDTH / 2, 11, transformed(`rotate(${angle})`, arrow)),
    );
  });
  return image(
    120,
    PADDLE_HEIGHT,
    colours.map((colour, index) => roller(`section${index}`, colour)),
    fill(box(4, 2, 112, PADDLE_HEIGHT - 4), darker(BRASS, 0.65)),
    sections,
  );
}

/** The arcade paddle is an ink roller: a sea-green barrel between brass ends. */
const barrel = [roller('barrel', SEA), fill(box(0, 0, 22.5, PADDLE_HEIGHT), 'url(#barrel)')];

const leftCap = [
  roller('barrel', SEA),
  roller('brass', LANTERN),
  roller('collar', CREAM),
  fill(box(14, 0, 8.5, PADDLE_HEIGHT), 'url(#barrel)'),
  fill('M15 0H10A10 11.25 0 0 0 10 22.5H15z', 'url(#brass)'),
  fill(box(13.2, 0, 5, PADDLE_HEIGHT), INK, 0.75),
  fill(box(14, 0, 3.4, PADDLE_HEIGHT), 'url(#collar)'),
  fill(disc(7.5, 11.25, 2.3), darker(LANTERN, 0.6)),
];

/** @param {Markup} layers */
const batPart = (layers) => image(22.5, PADDLE_HEIGHT, layers);

const gun = image(
  15,
  15,
  linear(
    'brass',
    [3, 0, 12, 0],
    [0, BRASS],
    [0.35, lighter(LANTERN, 0.6)],
    [1, darker(BRASS, 0.3)],
  ),
  fill('M4.8 2h5.4l1.3 10h-8z' + box(3.4, 0, 8.2, 2.8, 1.2), 'url(#brass)'),
  stroke('M5 3.2h5M4.4 8h6.2', INK, 0.7, 0.55),
  fill('M0.5 15q0 -4.5 4 -4.5h6q4 0 4 4.5z', CREAM),
);

const shot = image(
  5,
  15,
  linear('flame', [0, 0, 0, 15], [0, WHITE], [0.35, LANTERN], [1, CORAL, 0.3]),
  fill('M2.5 0Q5 1.5 5 4.5L2.5 15L0 4.5Q0 1.5 2.5 0z', 'url(#flame)'),
);

/** A net under a taut rope. Its strands meet those of the next tile. */
const floor = image(
  50,
  25,
  linear('water', [0, 0, 0, 25], [0, SEA, 0.5], [1, SEA, 0.08]),
  fill(box(0, 0, 50, 25), 'url(#water)'),
  [-12.5, 0, 12.5, 25, 37.5].map((x) => stroke(`M${x} 2l25 25m0 -25l-25 25`, SEA, 0.9, 0.7)),
  fill(box(0, 0, 50, 4), lighter(SEA, 0.55)),
  [2, 12, 22, 32, 42].map((x) => stroke(`M${x} 3.5l3 -3`, darker(SEA, 0.3), 1)),
);

export const pieces = {
  ball: ball('#fff6df'),
  'ball-energy': ball('#8fe0ff', transformed('scale(0.7)', fill(BOLT, '#123a96'))),
  'ball-explosive': ball('#ffb03a', fill(star(8, 6.4, 3), '#d0241f'), fill(disc(0, 0, 1.8), WHITE)),
  'ball-weak': ball(
    '#dccbf5',
    stroke('M1 -6.8L-2 -2.5L2 0.5L-1 3.5L0 6.8M2 0.5L6 -1', '#40305e', 1.3),
  ),
  paddle: classicPaddle(),
  'bat-left': batPart(leftCap),
  'bat-middle': batPart(barrel),
  'bat-right': batPart(at(22.5, 0, transformed('scale(-1 1)', leftCap))),
  gun,
  shot,
  floor,
};
