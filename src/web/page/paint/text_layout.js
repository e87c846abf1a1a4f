// Placing a text's lines in its box. All is in pixels.

import { ASCENT, LINE_HEIGHT, faceFor, useFont } from './font.js';
import { breakLines } from './ruler.js';

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {number} left from the box's corner
 * @property {number} baseline
 * @property {number} [widest] it is squeezed if the browser sets it wider than it was measured
 * @typedef {import('./font.js').Face & {across: number, down: number, lines: Line[]}} Layout
 *   `across` and `down` are how much it is scaled
 * @typedef {object} Frame
 * @property {number} em
 * @property {number} width
 * @property {number} height
 * @property {number} align 0, 1 or 2, from left to right
 * @property {import('core').Core['fitLine']} fit
 */

const FIT = { shrink: 0, cut: 1, wrap: 2 };

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} lines
 * @param {Frame} frame
 */
const stackLines = (context, lines, { em, width, align }) =>
  lines.map((text, index) => ({
    text,
    left: align && (Math.max(0, width - context.measureText(text).width) * align) / 2,
    baseline: Math.round(em * (ASCENT + index * LINE_HEIGHT)),
    widest: width,
  }));

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Frame} frame
 */
function fitLine(context, text, { em, width, height, align, fit }) {
  const ink = context.measureText(text);
  const overhang = Math.max(0, ink.actualBoundingBoxLeft);
  const length = overhang + Math.max(ink.width, ink.actualBoundingBoxRight);
  const [above, below] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
  const { across, down, left, baseline } = fit({ em, length, above, below }, width, height, align);
  return { across, down, lines: [{ text, left: left + overhang * across, baseline }] };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {import('core').TextStyle} style
 * @param {Frame} frame
 * @returns {Layout}
 */
export function layOut(context, text, { rect, size, bold, fit }, frame) {
  const face = faceFor(text, bold, frame.em);
  useFont(context, face);
  if (fit.value === FIT.wrap) {
    const most = Math.floor(rect.height / size / LINE_HEIGHT);
    const lines = breakLines(text, bold, rect.width / size, most);
    const align = face.direction === 'rtl' ? 2 - frame.align : frame.align;
    return { ...face, across: 1, down: 1, lines: stackLines(context, lines, { ...frame, align }) };
  }
  const [line] = fit.value === FIT.cut ? breakLines(text, bold, rect.width / size, 1) : [text];
  return { ...face, ...fitLine(context, line, frame) };
}
