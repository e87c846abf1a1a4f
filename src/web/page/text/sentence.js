// The page's own sentences, as core/text/sentence.h has the rest. They share its catalogues.

/** @type {Map<string, string>} */
let translations = new Map();

/** @param {Map<string, string>} chosen by their English */
export function useTranslations(chosen) {
  translations = chosen;
}

/**
 * @param {string} sentence
 * @param {Record<string, string>} values for its named places
 */
export const tr = (sentence, values = {}) =>
  (translations.get(sentence) || sentence).replace(/{(\w+)}/g, (all, name) => values[name] ?? all);

/**
 * Marks a sentence that is translated later, where it is shown.
 * @param {string} sentence
 */
export const trLater = (sentence) => sentence;
