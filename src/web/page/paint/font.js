// The type that the page measures and paints with.

import { readsRightToLeft } from '../text/unicode.js';

/** @typedef {{font: string, direction: CanvasDirection}} Face */

// The page carries no fonts. After the desktop's come those most like it, with lining figures.
const FAMILIES =
  '"Noto Serif","Noto Sans Arabic","Noto Serif Hebrew","Noto Serif Devanagari",' +
  '"Noto Serif Thai",Charter,Cambria,serif';

// Noto Serif's own line, in ems.
export const ASCENT = 1.069;
export const LINE_HEIGHT = 1.362;

/**
 * @param {string} text
 * @param {boolean} isBold
 * @param {number} em in pixels
 * @returns {Face}
 */
export const faceFor = (text, isBold, em) => ({
  font: `${isBold ? 'bold ' : ''}${em}px ${FAMILIES}`,
  direction: readsRightToLeft(text) ? 'rtl' : 'ltr',
});

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Face} face
 */
export function useFont(context, { font, direction }) {
  context.font = font;
  context.direction = direction;
}
