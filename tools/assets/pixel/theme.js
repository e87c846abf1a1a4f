// Every image of the 1981 theme, as a bitmap by base name.

import { background, wordsBackground } from './background.js';
import { PALETTE, stamp, tiled } from './bitmap.js';
import { bonuses } from './bonuses.js';
import { bricks } from './bricks.js';
import { pieces } from './pieces.js';

export const pixelImages = {
  background,
  ...pieces,
  ...bricks,
  ...bonuses,
  'words-background': wordsBackground,
  'words-paddle': stamp(tiled(40, 6, 'W'), [tiled(38, 2, 'oo.'), 1, 3]),
  'words-ball': pieces.ball,
};

/** @param {keyof typeof PALETTE} colour */
const hex = (colour) => `#${PALETTE[colour].toString(16).padStart(6, '0')}`;

/** Its theme.json. */
export const pixelColours = {
  format: 1,
  text: hex('W'),
  label: hex('g'),
  paper: hex('k'),
  ink: hex('g'),
  heading: hex('o'),
  slug: hex('b'),
  second_slug: hex('v'),
  type: hex('k'),
};
