// The browser's Unicode tables, in the terms of engine/unicode.h.

const KIND = { other: 0, letter: 1, mark: 2, digit: 3 };
const HAN_OR_KANA = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const OTHER_UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// Patterns cannot ask for a direction. Unicode keeps these blocks for right-to-left scripts.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Null if the bytes are not in that encoding.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
export function decode(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** @param {string} text */
export const compose = (text) => text.normalize('NFC');

/** @param {number} codePoint */
export function classify(codePoint) {
  const character = String.fromCodePoint(codePoint);
  if (/\p{M}/u.test(character)) return { kind: KIND.mark, plain: 0 };
  if (/\p{Nd}/u.test(character)) return { kind: KIND.digit, plain: 0 };
  if (!/\p{L}/u.test(character)) return { kind: KIND.other, plain: 0 };
  const base = character.normalize('NFD')[0].toLowerCase();
  return {
    kind: KIND.letter,
    wide: HAN_OR_KANA.test(character) || /\p{sc=Hangul}/u.test(character),
    unspaced: HAN_OR_KANA.test(character) || OTHER_UNSPACED.test(character),
    rightToLeft: RIGHT_TO_LEFT.test(character),
    plain: /[a-z]/.test(base) ? base.charCodeAt(0) : 0,
  };
}

/**
 * Its first letter decides.
 * @param {string} text
 */
export const readsRightToLeft = (text) => RIGHT_TO_LEFT.test(text.match(/\p{L}/u)?.[0] ?? '');

/** @type {Partial<Record<'word' | 'grapheme', Intl.Segmenter>>} made when needed, which is slow */
const segmenters = {};

/**
 * @param {'word' | 'grapheme'} granularity
 * @param {string} text
 */
function ends(granularity, text) {
  // A fixed locale, so that the player's own changes nothing.
  const segmenter = (segmenters[granularity] ??= new Intl.Segmenter('en', { granularity }));
  return Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length);
}

/** @param {string} text */
export const wordEnds = (text) => ends('word', text);

/** @param {string} text */
export const clusterEnds = (text) => ends('grapheme', text);
