// Steps through the screens by keys alone, which any browser's driver can do.

import { until } from '../support/until.js';

/** @import { Driver } from './driver.js' */

/**
 * @param {Driver} tab
 * @param {string} title
 */
const untilTitled = (tab, title) =>
  until(
    () => tab.evaluate('globalThis.broadside && document.title'),
    (shown) => shown === title,
  );

/**
 * Waits for a game in play of which this is true, and returns it as a bot sees it.
 * @param {Driver} tab
 * @param {(game: any) => unknown} holds
 */
export const untilGame = (tab, holds = () => true) =>
  until(
    () => tab.evaluate('globalThis.broadside?.observe()'),
    (game) => game && holds(game),
  );

/** @param {Driver} tab */
export const untilLauncher = (tab) => untilTitled(tab, 'Broadside');

/**
 * From Word Breaker's set-up, once that is shown.
 * @param {Driver} tab
 */
export async function startWhatIsSetUp(tab) {
  await untilTitled(tab, 'Word Breaker');
  await tab.press('Enter');
  return untilGame(tab);
}

/**
 * From the launcher.
 * @param {Driver} tab
 */
export async function startWordBreaker(tab) {
  await untilLauncher(tab);
  await tab.press('Enter');
  return startWhatIsSetUp(tab);
}

/**
 * Serves, lets the ball fly, and returns the game as it was paused.
 * @param {Driver} tab
 */
export async function playAndPause(tab) {
  await tab.press('Space');
  const { tick } = await untilGame(tab, (game) => game.status === 'playing');
  await untilGame(tab, (game) => game.tick > tick + 30);
  await tab.press('Escape');
  await untilTitled(tab, 'Paused');
  return untilGame(tab);
}

/**
 * From the launcher, the one saved game, which comes back paused.
 * @param {Driver} tab
 */
export async function resume(tab) {
  await untilLauncher(tab);
  await tab.press('ArrowDown');
  await tab.press('Enter');
  await untilTitled(tab, 'Paused');
  return untilGame(tab);
}
