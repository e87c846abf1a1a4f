// The catalogues as src/web/page/text/languages.js reads them. The English is stored once, and each
// language is a list in its order.

import { CODES, keyOf, translatedEntries } from '../translations/catalogues.js';

/** @param {(text: string) => string} pack compresses it into Base64 */
export function packLanguages(pack) {
  const catalogues = CODES.map(
    (code) =>
      new Map(translatedEntries(code).map((entry) => [keyOf(entry), entry.msgstr.join('\0')])),
  );
  // Sorted, since like sentences then compress together.
  const keys = [...new Set(catalogues.flatMap((catalogue) => [...catalogue.keys()]))].sort();
  const lists = catalogues.map((catalogue) => keys.map((key) => catalogue.get(key) ?? ''));
  return JSON.stringify({
    keys: pack(JSON.stringify(keys)),
    languages: Object.fromEntries(CODES.map((code, at) => [code, pack(JSON.stringify(lists[at]))])),
  });
}
