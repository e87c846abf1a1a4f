// The check that CI makes of every translation.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { faultsIn } from '../../../scripts/translations/faults.js';

test('a translation keeps the places of its sentence, in any order', () => {
  /** @type {(msgid: string, text: string) => string[]} */
  const faults = (msgid, text) => faultsIn({ msgid, msgstr: [text] }, 'de');
  assert.deepEqual(faults('{a} of {b}', '{b}, {a}'), []);
  assert.deepEqual(faults('{} in {{ }}: {}', '{1} {{ }} {0}'), []);
  assert.deepEqual(faults('By {name}', 'Von {Name}'), [
    'it lacks {name}',
    '{Name} is no place of it',
  ]);
  assert.deepEqual(faults('{} {}', '{} {1}'), ['it must number all of its places, or none']);
  assert.deepEqual(faults('{a}', '{a} {'), ['a brace is astray']);
});

test('only a form for a single number may leave the count out', () => {
  const stars = { msgid: '{count} star', msgid_plural: '{count} stars' };
  assert.deepEqual(faultsIn({ ...stars, msgstr: ['ein Stern', '{count} Sterne'] }, 'de'), []);
  // French says the same of none, and Russian of 21.
  assert.deepEqual(faultsIn({ ...stars, msgstr: ['une', '{count}'] }, 'fr'), ['it lacks {count}']);
  assert.deepEqual(faultsIn({ ...stars, msgstr: ['{count}', '{count}'] }, 'ru'), [
    'it needs 3 plural forms',
  ]);
});
