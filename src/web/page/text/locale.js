// One language's catalogue and Intl's ways with it, in the terms of core/text/language.h.

/** @typedef {{code: string, translations: Map<string, string>}} Catalogue */

/**
 * As HTML and Intl spell it: "pt-BR".
 * @param {string} code
 */
export const tagOf = (code) => code.replace('_', '-');

/** @param {Catalogue} catalogue */
export function localeOf({ code, translations }) {
  // The field, the keys and the clocks have Western digits, so every language keeps to them.
  const tag = `${tagOf(code)}-u-nu-latn`;
  const plurals = new Intl.PluralRules(tag);
  const numbers = new Intl.NumberFormat(tag);
  /** @type {Partial<Record<'dateStyle' | 'timeStyle', Intl.DateTimeFormat>>} slow to make */
  const formats = {};
  /**
   * In UTC, since what it is given is local already.
   * @param {'dateStyle' | 'timeStyle'} part
   * @param {'medium' | 'short'} style
   */
  const formatOf = (part, style) =>
    (formats[part] ??= new Intl.DateTimeFormat(tag, { [part]: style, timeZone: 'UTC' }));
  return {
    /** @param {string} key */
    translation: (key) => translations.get(key) ?? '',
    /** @param {number} count */
    pluralCategory: (count) => plurals.select(count),
    /** @param {number} value */
    number: (value) => numbers.format(value),
    /** @type {(year: number, month: number, day: number) => string} */
    date: (year, month, day) =>
      formatOf('dateStyle', 'medium').format(Date.UTC(year, month - 1, day)),
    /** @type {(hour: number, minute: number) => string} */
    timeOfDay: (hour, minute) =>
      formatOf('timeStyle', 'short').format(Date.UTC(1970, 0, 1, hour, minute)),
  };
}
