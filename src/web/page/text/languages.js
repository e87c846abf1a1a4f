// The catalogues that the page carries, and the page's own words in the language that the C++ chooses.

import { unzlibSync } from 'fflate';

import { fromBase64 } from '../base64.js';
import { canvas, element } from '../elements.js';
import { localeOf, tagOf } from './locale.js';
import { tr, useTranslations } from './sentence.js';

/** @import { Catalogue } from './locale.js' */

/** @type {Catalogue} */
const ENGLISH = { code: 'en', translations: new Map() };

// As scripts/web/pack-languages.js writes it.
/** @type {{keys: string, languages: Record<string, string>}} */
const packed = JSON.parse(element('languages', HTMLScriptElement).text);
const opened = new Map([[ENGLISH.code, ENGLISH]]);
let inUse = ENGLISH;

/**
 * @param {string} list
 * @returns {string[]}
 */
const unpackList = (list) => JSON.parse(new TextDecoder().decode(unzlibSync(fromBase64(list))));

/** @param {string} code */
function catalogueOf(code) {
  const known = opened.get(code);
  if (known) return known;
  const words = unpackList(packed.languages[code]);
  const catalogue = {
    code,
    translations: new Map(unpackList(packed.keys).map((key, at) => [key, words[at]])),
  };
  opened.set(code, catalogue);
  return catalogue;
}

/** Each text and label of the dialogs and the canvas, as index.html has it. */
function fixedWords() {
  const elements = [canvas, ...document.querySelectorAll('dialog *')];
  return elements
    .flatMap((each) => [each.getAttributeNode('aria-label'), ...each.childNodes])
    .flatMap((node) => (node?.nodeValue?.trim() ? [{ node, english: node.nodeValue.trim() }] : []));
}

const fixed = fixedWords();

export const codes = Object.keys(packed.languages);
export const preferred = () => [...navigator.languages];
/** @param {string} code */
export const open = (code) => localeOf(catalogueOf(code));
export const catalogueInUse = () => inUse;

/**
 * @param {string} code
 * @param {boolean} isRightToLeft
 */
export function follow(code, isRightToLeft) {
  inUse = catalogueOf(code);
  useTranslations(inUse.translations);
  document.documentElement.lang = tagOf(code);
  document.documentElement.dir = isRightToLeft ? 'rtl' : 'ltr';
  for (const { node, english } of fixed) node.nodeValue = tr(english);
}
