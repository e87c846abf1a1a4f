// Encodes a bitmap as a GIF89a file with one transparent colour.

import { CLEAR, PALETTE } from './bitmap.js';

const COLOUR_BITS = 3;
const RESET_CODE = 1 << COLOUR_BITS;
const END_CODE = RESET_CODE + 1;
const MOST_CODES = 4096;
const LONGEST_BLOCK = 255;

const CHARACTERS = Object.keys(PALETTE);

/**
 * Little-endian, like every number in the format.
 * @param {number} value
 */
const word = (value) => [value & 0xff, value >> 8];

/**
 * LZW with codes that widen as the table grows. A full table is kept, which the format allows.
 * @param {string} pixels
 * @returns {number[]} bytes, filled from the lowest bit
 */
function compress(pixels) {
  const table = new Map(CHARACTERS.map((character, code) => [character, code]));
  let nextCode = END_CODE + 1;
  /** @type {number[]} */
  const bytes = [];
  let bitCount = 0;

  /** @param {number} code */
  function emit(code) {
    const width = (nextCode - 1).toString(2).length;
    for (let bit = 0; bit < width; bit++, bitCount++) {
      if (bitCount % 8 === 0) bytes.push(0);
      bytes[bytes.length - 1] |= ((code >> bit) & 1) << (bitCount % 8);
    }
  }

  emit(RESET_CODE);
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (end < pixels.length && table.has(pixels.slice(start, end + 1))) end++;
    const code = table.get(pixels.slice(start, end));
    if (code === undefined) throw new Error(`"${pixels[start]}" is not in the palette`);
    emit(code);
    if (nextCode < MOST_CODES) table.set(pixels.slice(start, end + 1), nextCode++);
  }
  emit(END_CODE);
  return bytes;
}

/**
 * Cuts data into blocks that each start with their length, ending in an empty one.
 * @param {number[]} data
 */
function inBlocks(data) {
  const blocks = [];
  for (let start = 0; start < data.length; start += LONGEST_BLOCK) {
    const block = data.slice(start, start + LONGEST_BLOCK);
    blocks.push(block.length, ...block);
  }
  return [...blocks, 0];
}

/** @param {import('./bitmap.js').Bitmap} bitmap */
export function encodeGif(bitmap) {
  const size = [...word(bitmap[0].length), ...word(bitmap.length)];
  const colours = Object.values(PALETTE);
  const colourTable = Array.from(
    { length: 1 << COLOUR_BITS },
    (_, index) => colours[index] ?? 0,
  ).flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]);

  const hasColourTable = 0xf0;
  const screen = [...size, hasColourTable | (COLOUR_BITS - 1), 0, 0];
  const transparency = [0x21, 0xf9, ...inBlocks([1, ...word(0), CHARACTERS.indexOf(CLEAR)])];
  const placement = [0x2c, ...word(0), ...word(0), ...size, 0];
  const pixels = [COLOUR_BITS, ...inBlocks(compress(bitmap.join('')))];
  const trailer = 0x3b;
  return Uint8Array.from(
    [
      [...Buffer.from('GIF89a')],
      screen,
      colourTable,
      transparency,
      placement,
      pixels,
      trailer,
    ].flat(),
  );
}
