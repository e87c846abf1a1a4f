// A closing page cannot wait for IndexedDB, but localStorage takes a write at once. So its last
// changes go there, for the next page to store.

import { fromBase64, toBase64 } from '../base64.js';

/** @import { Change } from './change_log.js' */

const PREFIX = 'broadside-unsaved-1:'; // ends in the format's version

/** @param {Change} change */
export function keep(change) {
  const text = JSON.stringify({ ...change, bytes: change.bytes && toBase64(change.bytes) });
  localStorage.setItem(`${PREFIX}${change.tab}:${change.turn}:${change.path}`, text);
}

/**
 * Takes out every change that is there, in the order of their turns.
 * @returns {Change[]}
 */
export function takeAll() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const texts = keys.map((key) => localStorage[key]);
  for (const key of keys) localStorage.removeItem(key);
  return texts
    .map((text) => JSON.parse(text))
    .map((change) => ({ ...change, bytes: fromBase64(change.bytes) }))
    .sort((a, b) => a.turn - b.turn);
}
