// The default theme's colours: a print shop by the sea at night.

export const INK = '#0b0e14';
export const CREAM = '#f3ead3';
export const LANTERN = '#ffc94a';
export const SEA = '#4fc3a1';
export const CORAL = '#ff6257';
export const ICE = '#9fdcff';
export const BRASS = '#c9a04e';
export const WHITE = '#ffffff';

/**
 * @param {string} from as #rrggbb
 * @param {string} to
 * @param {number} amount 0 gives `from` and 1 gives `to`
 */
export function blend(from, to, amount) {
  const channels = [1, 3, 5].map((start) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(start, start + 2), 16));
    return Math.round(a + (b - a) * amount);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** @param {string} colour @param {number} amount from 0 to 1 */
export const lighter = (colour, amount) => blend(colour, '#fffaf0', amount);

/**
 * Shades lean to violet, which keeps yellow from turning olive.
 * @type {typeof lighter}
 */
export const darker = (colour, amount) => blend(colour, '#1a0a1c', amount);
