// The families of bricks and bonuses that every theme draws, and the file names they go by.

const PLAIN = /** @type {const} */ (['red', 'orange']);
const GROWABLE = /** @type {const} */ (['yellow', 'green', 'blue', 'magenta', 'white', 'grey']);

const POINTS = { 200: '200', 500: '500', 1000: '1K', 2000: '2K', 5000: '5K', 10000: '10K' };

const EFFECTS = /** @type {const} */ ({
  gold: 'good',
  expand: 'good',
  life: 'good',
  sticky: 'good',
  energy: 'good',
  ball: 'good',
  floor: 'good',
  gun: 'good',
  slow: 'good',
  joker: 'good',
  explosive: 'good',
  magnet: 'good',
  shrink: 'bad',
  freeze: 'bad',
  fast: 'bad',
  darkness: 'bad',
  chaos: 'bad',
  ghost: 'bad',
  'penalty-magnet': 'bad',
  weak: 'bad',
  random: 'neutral',
  time: 'neutral',
  reset: 'neutral',
});

/** The most hits that a strong or healing brick can have left. */
export const MOST_HITS = 3;

/** @typedef {typeof PLAIN[number] | typeof GROWABLE[number]} BrickColour */
/** @typedef {keyof typeof EFFECTS} Effect */
/** @typedef {typeof EFFECTS[Effect]} BonusKind */

/**
 * @template Image
 * @param {Record<'plain' | 'grown', (colour: BrickColour) => Image>
 *   & Record<'strong' | 'healing', (hitsLeft: number) => Image>} draw
 * @returns {Record<string, Image>} the bricks that come in several colours or stages
 */
export function brickFamilies(draw) {
  const stages = Array.from({ length: MOST_HITS }, (_, index) => index + 1);
  return Object.fromEntries([
    ...[...PLAIN, ...GROWABLE].map((colour) => [`brick-${colour}`, draw.plain(colour)]),
    ...GROWABLE.map((colour) => [`brick-grown-${colour}`, draw.grown(colour)]),
    ...stages.map((hits) => [`brick-strong-${hits}`, draw.strong(hits)]),
    ...stages.map((hits) => [`brick-healing-${hits}`, draw.healing(hits)]),
  ]);
}

/**
 * @template Mark, Image
 * @param {Record<Effect, Mark>} pictograms
 * @param {(label: string) => Mark} letter sets a label made of 0, 1, 2, 5 and K
 * @param {(kind: BonusKind, mark: Mark) => Image} mount puts a mark on its kind's plate
 * @returns {Record<string, Image>} all the bonuses
 */
export function bonusFamilies(pictograms, letter, mount) {
  const effects = /** @type {Effect[]} */ (Object.keys(EFFECTS));
  return Object.fromEntries([
    ...Object.entries(POINTS).map(([n, label]) => [`bonus-${n}`, mount('good', letter(label))]),
    ...effects.map((effect) => [`bonus-${effect}`, mount(EFFECTS[effect], pictograms[effect])]),
  ]);
}
