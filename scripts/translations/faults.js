// What is wrong with one translation: its places for values, and its plural forms.

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];
const EVERYDAY_COUNTS = [...Array(111).keys()];

/**
 * The counts that take each of a language's forms, as core/text/language.cpp orders them.
 * @param {string} code
 */
function countsByForm(code) {
  const rules = new Intl.PluralRules(code.replace('_', '-'));
  return CATEGORIES.map((category) =>
    EVERYDAY_COUNTS.filter((count) => rules.select(count) === category),
  ).filter((counts) => counts.length > 0);
}

/**
 * "{name}" is named by its name, and "{}" by its turn, which a translation may write as "{1}".
 * @param {string} text
 */
function placesIn(text) {
  const found = [...text.replace(/{{|}}/g, '').matchAll(/{(\w*)(:[^{}]*)?}/g)];
  let turn = 0;
  const places = new Set(found.map(([, name, form = '']) => `{${name || turn++}${form}}`));
  return { places, mixesKinds: turn > 0 && turn < found.length };
}

/** @param {string} text */
const strayBraces = (text) => text.replace(/{{|}}|{\w*(:[^{}]*)?}/g, '').replace(/[^{}]/g, '');

/**
 * @param {import('./catalogues.js').Entry} entry
 * @param {string} code of its language
 */
export function faultsIn({ msgid, msgid_plural: plural, msgstr }, code) {
  const forms = plural ? countsByForm(code) : [[]];
  if (msgstr.length !== forms.length) return [`it needs ${forms.length} plural forms`];
  const wanted = placesIn(plural ?? msgid).places;
  return msgstr.flatMap((text, form) => {
    const { places, mixesKinds } = placesIn(text);
    // A form for one number alone may say it in words.
    const isSpared = (/** @type {string} */ place) =>
      place === '{count}' && forms[form].length === 1;
    return [
      ...[...wanted]
        .filter((place) => !places.has(place) && !isSpared(place))
        .map((place) => `it lacks ${place}`),
      ...[...places]
        .filter((place) => !wanted.has(place))
        .map((place) => `${place} is no place of it`),
      ...(mixesKinds ? ['it must number all of its places, or none'] : []),
      ...(strayBraces(text) === strayBraces(msgid) ? [] : ['a brace is astray']),
    ];
  });
}
