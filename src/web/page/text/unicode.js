// The browser's Unicode tables, in the terms of core/text/unicode.h.

const KIND = { other: 0, letter: 1, mark: 2, digit: 3 };
// In the order of Character::Sign, after `other`.
const SIGNS = [
  /\p{White_Space}/u,
  /[\p{Cf}\p{Mn}\p{Me}]/u,
  /[\p{Ps}\p{Pi}]/u,
  /[\p{Pe}\p{Pf}]/u,
  /\p{Sentence_Terminal}/u,
  /\p{Terminal_Punctuation}/u,
  /\p{Emoji_Presentation}/u,
];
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
  const blank = { plain: 0, sign: 0, lower: 0 };
  if (/\p{Nd}/u.test(character)) return { ...blank, kind: KIND.digit };
  if (!/\p{L}/u.test(character)) {
    return {
      ...blank,
      kind: /\p{M}/u.test(character) ? KIND.mark : KIND.other,
      sign: 1 + SIGNS.findIndex((sign) => sign.test(character)),
    };
  }
  const lower = character.toLowerCase();
  const base = character.normalize('NFD')[0].toLowerCase();
  return {
    ...blank,
    kind: KIND.letter,
    wide: HAN_OR_KANA.test(character) || /\p{sc=Hangul}/u.test(character),
    unspaced: HAN_OR_KANA.test(character) || OTHER_UNSPACED.test(character),
    rightToLeft: RIGHT_TO_LEFT.test(character),
    plain: /[a-z]/.test(base) ? base.charCodeAt(0) : 0,
    lower: lower === character ? 0 : lower.codePointAt(0),
    isSmall: /\p{Ll}/u.test(character),
  };
}

/**
 * A right-to-left mark at its start decides, or else its first letter.
 * @param {string} text
 */
export const readsRightToLeft = (text) => {
  const [first = ''] = text.match(/[\p{L}\u200e\u200f]/u) ?? [];
  return first === '\u200f' || RIGHT_TO_LEFT.test(first);
};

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
