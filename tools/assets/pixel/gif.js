// Encodes a bitmap as a GIF with one transparent colour.

import { GifWriter } from 'omggif';

import { CLEAR, PALETTE } from './bitmap.js';

const CHARACTERS = Object.keys(PALETTE);
// A GIF's palette is a power of two long.
const COLOURS = Array.from({ length: 8 }, (_, index) => Object.values(PALETTE)[index] ?? 0);
const HEADER_BYTES = 1024;

/** @param {string} character */
function indexOf(character) {
  if (!(character in PALETTE)) throw new Error(`"${character}" is not in the palette`);
  return CHARACTERS.indexOf(character);
}

/** @param {import('./bitmap.js').Bitmap} bitmap */
export function encodeGif(bitmap) {
  const [width, height] = [bitmap[0].length, bitmap.length];
  const bytes = Buffer.alloc(HEADER_BYTES + 2 * width * height);
  const gif = new GifWriter(bytes, width, height, { palette: COLOURS });
  gif.addFrame(0, 0, width, height, [...bitmap.join('')].map(indexOf), {
    transparent: indexOf(CLEAR),
  });
  return bytes.subarray(0, gif.end());
}
