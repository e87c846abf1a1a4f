// Breaking text into lines. The layout and the painter both do it here, in ems and at one size of
// type, so they cannot disagree.

import { clusterEnds } from '../text/unicode.js';
import { LINE_HEIGHT, faceFor, useFont } from './font.js';
import { Sheet } from './sheet.js';

// Large, so that a browser that rounds each letter to whole pixels errs little.
const EM = 64;
// In ems. A text must fit a box that was made to its own measure.
const ROUNDING = 0.001;
// Chinese and Japanese break between any two letters, but keep punctuation with its letter.
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const WORDS = new RegExp(`[「（“]*[${UNSPACED}][ー、。，：；！？」）”…]*|[^ 「（${UNSPACED}]+|[^ ]`, 'gu');

const { context } = new Sheet(document.createElement('canvas'), 1, 1);

/** @param {string} text */
const widthOf = (text) => context.measureText(text).width / EM;

/**
 * The longest start of `text` that fits in `width` with `ending` after it; at least one cluster.
 * @param {string} text
 * @param {number} width
 */
function startThatFits(text, width, ending = '') {
  const ends = clusterEnds(text);
  let [fits, over] = [0, ends.length];
  while (over - fits > 1) {
    const middle = (fits + over) >> 1;
    if (widthOf(text.slice(0, ends[middle]) + ending) <= width) fits = middle;
    else over = middle;
  }
  return text.slice(0, ends[fits]);
}

/**
 * As many words as fit, or else the start of a word that is longer than a line.
 * @param {string} text
 * @param {number} width
 */
function firstLine(text, width) {
  let line = '';
  for (const { index, 0: word } of text.matchAll(WORDS)) {
    const longer = text.slice(0, index + word.length);
    if (widthOf(longer) > width) return line || startThatFits(longer, width);
    line = longer;
  }
  return text;
}

/**
 * @param {string} text
 * @param {boolean} isBold
 * @param {number} width in ems
 * @param {number} most lines, the last of which ends in an ellipsis if there is more
 */
export function breakLines(text, isBold, width, most = Infinity) {
  useFont(context, faceFor(text, isBold, EM));
  const room = width + ROUNDING;
  if (widthOf(text) <= room) return [text];
  const lines = [];
  for (let rest = text; rest !== ''; ) {
    const line = firstLine(rest, room);
    const after = rest.slice(line.length).trimStart();
    if (after !== '' && lines.length + 1 >= most) {
      return [...lines, `${startThatFits(rest, room, '…').trimEnd()}…`];
    }
    lines.push(line);
    rest = after;
  }
  return lines;
}

/**
 * As Ruler::measure in draw/layout/ruler.h.
 * @param {string} text
 * @param {boolean} isBold
 * @param {number} width
 */
export function measure(text, isBold, width) {
  const lines = breakLines(text, isBold, width);
  return { x: Math.max(...lines.map(widthOf)), y: lines.length * LINE_HEIGHT };
}
