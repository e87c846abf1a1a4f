// The 1981 theme's backdrop: a black screen in a ruled border, with a harbour in thin blue lines.

import { seededRandom } from '../random.js';
import { art, flipped, stamp, tiled } from './bitmap.js';

/** @typedef {[bitmap: string[], left: number, top: number]} Layer */

const [WIDTH, HEIGHT] = [320, 240];
const [SIDE, TOP] = [20, 10];
const HORIZON = 196;

const random = seededRandom(1981_0812);

/** @param {number} low @param {number} high not included */
const randomPixel = (low, high) => Math.floor(random(low, high));

const SHIP = art(`
  ..........bvv..........
  ..........b............
  ........bbbbb...b......
  ................b......
  ........bbbbbb.bbbb....
  .......................
  .......bbbbbbb.bbbbb...
  .......................
  .......bbbbbbb.bbbbb...
  .......................
  ..bbb..bbbbbb..bbbb...b
  ..b.b.....b.....b...bb.
  ..bbbbbbbbbbbbbbbbbb...
  ...b..............b....
  ....bbbbbbbbbbbbbb.....`);

const LIGHTHOUSE = art(`
  o...o.............b......
  ........o...o....b.b.....
  ..o...o...o...o.bbbbb....
  ........o...o....ooo.....
  o...o............ooo.....
  ...............bbbbbbb...
  ................b...b....
  ................bbbbb....
  ................b...b....
  ................b...b....
  ................bbbbb....
  ...............b.....b...
  ...............b.....b...
  ...............bbbbbbb...
  ...............b.....b...
  ...............b..b..b...
  ............bbbbbbbbbbbb.
  ..........bb............b`);

const PRINT_SHOP = art(`
  ....b.......bb....................
  ...b.b......bb....................
  ..b...b..bbbbbbbbbbb..............
  .b.....bb...........b.............
  b.......bbbbbbbbbbbbbb............
  b...o...b...........b.........bb..
  b...o...b..o..o..o..b.........ob..
  b.......b..o..o..o..b..........b..
  b.......b...........b..........b..
  bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
  ...b.....b.....b.....b.....b....b.
  ...b.....b.....b.....b.....b....b.`);

/**
 * Single blue pixels, which no one can take for the white ball.
 * @type {Layer[]}
 */
const stars = Array.from({ length: 36 }, () => [
  ['b'],
  randomPixel(SIDE + 2, WIDTH - SIDE - 2),
  randomPixel(TOP + 2, HORIZON - 22),
]);

/**
 * They stop above the paddle's row, to leave it clear.
 * @type {Layer[]}
 */
const ripples = [3, 8, 15].flatMap((depth, row) =>
  [0, 1, 2, 3, 4, 5].map(
    (column) =>
      /** @type {Layer} */ ([
        tiled(3 + 2 * row, 1, 'b'),
        SIDE + column * 46 + randomPixel(2, 38),
        HORIZON + depth,
      ]),
  ),
);

/** Repeats down the side walls, with a tick at every row of bricks. */
const ORNAMENT = `
  ..............vvvkvv
  ......b.........vkvv
  .....b.b........vkvv
  ......b.........vkvv
  ....bbbbb.......vkvv
  ......b.........vkvv
  ......b.........vkvv
  ..b...b...b.....vkvv
  ..bb..b..bb.....vkvv
  ...b..b..b......vkvv
  ....bbbbb.....vvvkvv
  ......b.........vkvv
  ................vkvv
  ................vkvv
  ................vkvv
  ...vv...vv......vkvv
  ..v..v.v..v.....vkvv
  ......v.........vkvv
  ................vkvv
  ................vkvv`;

const post = tiled(SIDE, HEIGHT - TOP, ORNAMENT);

const harbour = stamp(
  tiled(WIDTH, HEIGHT, 'k'),
  ...stars,
  ...ripples,
  [tiled(WIDTH - 2 * SIDE, 1, 'b..'), SIDE, HORIZON],
  [PRINT_SHOP, SIDE, HORIZON - PRINT_SHOP.length],
  [SHIP, 170, HORIZON - SHIP.length],
  [LIGHTHOUSE, 268, HORIZON - LIGHTHOUSE.length],
);

/** Word Breaker's walls lie elsewhere, so it has no border. */
export const wordsBackground = harbour;

export const background = stamp(
  harbour,
  [post, 0, TOP],
  [flipped(post), WIDTH - SIDE, TOP],
  // The rest of the top frame stays black, because the score is written over it.
  [tiled(WIDTH, 1, 'v'), 0, TOP - 1],
);
