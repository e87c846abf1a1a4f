// Pixels for the level editor to turn into bricks.

import { faceFor, useFont } from './font.js';

/**
 * @param {number} width
 * @param {number} height
 */
function blankContext(width, height) {
  const sheet = Object.assign(document.createElement('canvas'), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (sheet.getContext('2d'));
}

/**
 * @param {BlobPart} bytes
 * @param {number} longestSide in pixels, which it is scaled down to
 */
export async function readPicture(bytes, longestSide) {
  const image = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const context = blankContext(width, height);
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * @param {string} letter
 * @param {number} side in pixels
 */
export function paintLetter(letter, side) {
  const context = blankContext(side, side);
  context.fillRect(0, 0, side, side);
  useFont(context, faceFor(letter, true, 0.6 * side));
  Object.assign(context, { fillStyle: 'white', textAlign: 'center', textBaseline: 'middle' });
  context.fillText(letter, side / 2, side / 2, side);
  return context.getImageData(0, 0, side, side);
}
