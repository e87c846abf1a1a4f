// Pixel art as text: a bitmap is a list of equally long rows, with one character to a pixel.
// One pixel covers 2.5 field units.

/** @typedef {string[]} Bitmap */

export const CLEAR = '.';

/** The six colours of an early home computer, by the character that stands for each. */
export const PALETTE = {
  [CLEAR]: 0x000000,
  k: 0x000000,
  W: 0xffffff,
  g: 0x38d43c,
  v: 0xc845f0,
  o: 0xff6a1c,
  b: 0x2496ff,
};

/**
 * Reads rows that white space separates.
 * @param {string} text
 * @returns {Bitmap}
 */
export function art(text) {
  const rows = text.trim().split(/\s+/);
  if (rows.some((row) => row.length !== rows[0].length)) throw new Error(`ragged art:\n${text}`);
  return rows;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string} colourAt
 * @returns {Bitmap}
 */
export const paint = (width, height, colourAt) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (__, x) => colourAt(x, y)).join(''),
  );

/**
 * Repeats a pattern, which is how six colours become more.
 * @param {number} width
 * @param {number} height
 * @param {string} pattern as for `art`
 */
export function tiled(width, height, pattern) {
  const tile = art(pattern);
  return paint(width, height, (x, y) => tile[y % tile.length][x % tile[0].length]);
}

/**
 * @param {Bitmap} base
 * @param {[bitmap: Bitmap, left: number, top: number][]} layers from back to front
 * @returns {Bitmap} the base, seen through the clear pixels of the layers
 */
export function stamp(base, ...layers) {
  const pixels = base.map((row) => [...row]);
  for (const [bitmap, left, top] of layers) {
    bitmap.forEach((row, y) => {
      [...row].forEach((pixel, x) => {
        if (pixel !== CLEAR) pixels[top + y][left + x] = pixel;
      });
    });
  }
  return pixels.map((row) => row.join(''));
}

/** @param {Bitmap} base @param {Bitmap} mark */
export const centred = (base, mark) =>
  stamp(base, [mark, (base[0].length - mark[0].length) >> 1, (base.length - mark.length) >> 1]);

/** @param {Bitmap} bitmap @returns {Bitmap} its reflection, left for right */
export const flipped = (bitmap) => bitmap.map((row) => [...row].reverse().join(''));

/** @param {Bitmap[]} bitmaps of one height @param {string} [gap] put between them in every row */
export const sideBySide = (bitmaps, gap = '') =>
  bitmaps[0].map((_, y) => bitmaps.map((bitmap) => bitmap[y]).join(gap));

/** @param {Bitmap} bitmap @param {string} colour given to the pixels drawn as # */
export const inked = (bitmap, colour) => bitmap.map((row) => row.replaceAll('#', colour));

/**
 * Adds a clear column and row, which part a 19 by 9 face from the next cell.
 * @param {Bitmap} face
 */
export const withMargin = (face) => stamp(tiled(20, 10, CLEAR), [face, 0, 0]);
