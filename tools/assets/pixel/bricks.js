// The 1981 theme's bricks. The colours that the machine lacks are woven from those it has.

import { brickFamilies, MOST_HITS } from '../families.js';
import { art, centred, inked, sideBySide, stamp, tiled, withMargin } from './bitmap.js';

/** @typedef {import('../families.js').BrickColour} BrickColour */

/** @type {Record<BrickColour, string>} */
const WEAVES = {
  red: 'ov ko',
  orange: 'o',
  yellow: 'oW Wg',
  green: 'g',
  blue: 'b',
  magenta: 'v',
  white: 'W',
  grey: 'Wk kk kW kk',
};

const SPROUT = art(`
  ##...##
  ###.###
  .#####.
  ...#...
  ...#...`);

const CROSS = art('.#. ### .#.');

/**
 * A strong brick gains one of these with each hit.
 * @type {[string[], number, number][]}
 */
const CRACKS = [
  [art('..kk .k.. .k.. k...'), 1, 0],
  [art('...k ..k. ..k. .k.k kk.. kkk.'), 14, 3],
];

/** @param {string} weave */
const face = (weave) => tiled(19, 9, weave);

/** @param {string} border @param {string} weave */
const framed = (border, weave) => centred(face(border), tiled(17, 7, weave));

/** A glint and clipped corners give a flat face some depth. */
const RELIEF = art(`
  k.................k
  .WWWW.W............
  .W.................
  ...................
  ...................
  ...................
  ...................
  ...................
  k.................k`);

/** @param {BrickColour} colour */
const plain = (colour) => withMargin(centred(face(WEAVES[colour]), RELIEF));

/**
 * The sprout has a black ground, without which a weave would swallow it.
 * @type {typeof plain}
 */
function grown(colour) {
  const badge = centred(tiled(9, 7, 'k'), inked(SPROUT, 'g'));
  return withMargin(centred(face(WEAVES[colour]), badge));
}

/**
 * A stud for each hit left.
 * @param {number} hitsLeft
 */
function strong(hitsLeft) {
  const studs = sideBySide(Array(hitsLeft).fill(tiled(3, 3, 'o')), 'k');
  const panel = centred(tiled(studs[0].length + 2, 5, 'k'), studs);
  return withMargin(stamp(centred(face('W'), panel), ...CRACKS.slice(0, MOST_HITS - hitsLeft)));
}

/**
 * A cross for each hit left, and a dot for each that will grow back.
 * @type {typeof strong}
 */
function healing(hitsLeft) {
  const marks = Array.from({ length: MOST_HITS }, (_, index) =>
    index < hitsLeft ? inked(CROSS, 'W') : art('... .g. ...'),
  );
  return withMargin(centred(centred(face('g'), tiled(15, 5, 'k')), sideBySide(marks, '.')));
}

const steel = art(`
  WWWWWWWWWWWWWWWWWWb
  Wbbbbbbbbbbbbbbbbbb
  WbWkbbbbbWbWbbbWkbb
  WbkkbbbbWbWbbbbkkbb
  WbbbbbbWbWbbbbbbbbb
  WbWkbbWbWbbbbbbWkbb
  WbkkbWbWbbbbbbbkkbb
  Wbbbbbbbbbbbbbbbbbb
  bkbkbkbkbkbkbkbkbkb`);

const wall = art(`
  bbbbbbbbbbbbbbbbbbb
  bkkkkkkkkbkkkkkkkkb
  bkkkkkkkkbkkkkkkkkb
  bkkkkkkkkbkkkkkkkkb
  bbbbbbbbbbbbbbbbbbb
  bkkkbkkkkkkkkkbkkkb
  bkkkbkkkkkkkkkbkkkb
  bkkkbkkkkkkkkkbkkkb
  bbbbbbbbbbbbbbbbbbb`);

const zigzags = art(`
  ...W.......W...
  ..WvW.....WvW..
  .Wv.vW...Wv.vW.
  Wv...vW.Wv...vW
  v.....vWv.....v`);

const burst = art(`
  ..o...o.W.o...o..
  ...oo..oWo..oo...
  .....oWWWWWo.....
  .ooWWWWWWWWWWWoo.
  .....oWWWWWo.....
  ...oo..oWo..oo...
  ..o...o.W.o...o..`);

const spreading = sideBySide(
  [art('.. .W W. .W ..'), inked(SPROUT, 'g'), art('.. W. .W W. ..')],
  '..',
);

const dottedEdge = art(`
  bb.b.b.b.b.b.b.b.bb
  b.................b
  ...................
  b.................b
  ...................
  b.................b
  ...................
  b.................b
  bb.b.b.b.b.b.b.b.bb`);

export const bricks = {
  ...brickFamilies({ plain, grown, strong, healing }),
  'brick-steel': withMargin(steel),
  'brick-wall': withMargin(wall),
  'brick-chaos': withMargin(centred(framed('v', 'k'), zigzags)),
  'brick-invisible': withMargin(dottedEdge),
  'brick-explosive': withMargin(centred(framed('o', 'k'), burst)),
  'brick-growing': withMargin(centred(framed('Wb bW', 'k'), spreading)),
};
