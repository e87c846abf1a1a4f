// Measuring, wrapping and cutting text for its box. All is in pixels.

import { clusterEnds, readsRightToLeft } from '../unicode.js';

/**
 * @typedef {object} Layout
 * @property {string} font
 * @property {CanvasDirection} direction
 * @property {number} across how much it is scaled
 * @property {number} down
 * @property {{text: string, left: number, baseline: number}[]} lines from the box's corner
 * @typedef {object} Frame
 * @property {number} em
 * @property {number} width
 * @property {number} height
 * @property {number} align 0, 1 or 2, from left to right
 * @property {import('core').Core['fitLine']} fit
 */

// The page carries no fonts. After the desktop's come those most like it, with lining figures.
const FAMILIES =
  '"Noto Serif","Noto Sans Arabic","Noto Serif Hebrew","Noto Serif Devanagari",' +
  '"Noto Serif Thai",Charter,Cambria,serif';
const FIT = { shrink: 0, cut: 1, wrap: 2 };
// Noto Serif's own line, in ems.
const ASCENT = 1.069;
const LINE_HEIGHT = 1.362;

/**
 * The longest start of `text` that fits in `width` with `ending` after it; at least one cluster.
 * @param {CanvasRenderingContext2D} ruler
 * @param {string} text
 * @param {number} width
 */
function startThatFits(ruler, text, width, ending = '') {
  const ends = clusterEnds(text);
  const over = ends.findIndex(
    (end) => ruler.measureText(text.slice(0, end) + ending).width > width,
  );
  return over < 0 ? text : text.slice(0, ends[Math.max(0, over - 1)]);
}

/**
 * @param {CanvasRenderingContext2D} ruler
 * @param {string} text
 * @param {number} width
 */
function cut(ruler, text, width) {
  if (ruler.measureText(text).width <= width) return text;
  return `${startThatFits(ruler, text, width, '…')}…`;
}

/**
 * Breaks at spaces, or else inside a word that is longer than a line.
 * @param {CanvasRenderingContext2D} ruler
 * @param {string} text
 * @param {Frame} frame
 */
function wrap(ruler, text, { em, width, height, align }) {
  const most = Math.floor(height / (em * LINE_HEIGHT));
  const lines = [];
  let rest = text;
  while (lines.length < most - 1 && ruler.measureText(rest).width > width) {
    const start = startThatFits(ruler, rest, width);
    const space = rest.lastIndexOf(' ', start.length);
    const end = space > 0 ? space : start.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  lines.push(cut(ruler, rest, width));
  return lines.map((line, index) => ({
    text: line,
    left: ((width - ruler.measureText(line).width) * align) / 2,
    baseline: Math.round(em * (ASCENT + index * LINE_HEIGHT)),
  }));
}

/**
 * @param {CanvasRenderingContext2D} ruler
 * @param {string} text
 * @param {Frame} frame
 */
function fitLine(ruler, text, { em, width, height, align, fit }) {
  const ink = ruler.measureText(text);
  const overhang = Math.max(0, ink.actualBoundingBoxLeft);
  const length = overhang + Math.max(ink.width, ink.actualBoundingBoxRight);
  const [above, below] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
  const { across, down, left, baseline } = fit({ em, length, above, below }, width, height, align);
  return { across, down, lines: [{ text, left: left + overhang * across, baseline }] };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pick<Layout, 'font' | 'direction'>} setting
 */
export function useFont(context, { font, direction }) {
  context.font = font;
  context.direction = direction;
}

/**
 * @param {CanvasRenderingContext2D} ruler
 * @param {string} text
 * @param {import('core').TextStyle} style
 * @param {Frame} frame
 * @returns {Layout}
 */
export function layOut(ruler, text, { bold, fit }, frame) {
  /** @type {Pick<Layout, 'font' | 'direction'>} */
  const face = {
    font: `${bold ? 'bold ' : ''}${frame.em}px ${FAMILIES}`,
    direction: readsRightToLeft(text) ? 'rtl' : 'ltr',
  };
  useFont(ruler, face);
  if (fit.value === FIT.wrap)
    return { ...face, across: 1, down: 1, lines: wrap(ruler, text, frame) };
  const line = fit.value === FIT.cut ? cut(ruler, text, frame.width) : text;
  return { ...face, ...fitLine(ruler, line, frame) };
}
