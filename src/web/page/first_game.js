// What the page opens into: the link in its address, the challenge that it was saved with, or
// what a reload would otherwise lose.

import { openText } from './dialogs/bring.js';
import { ownChallenge } from './share/own_page.js';

/** @import { Arcade } from './arcade.js' */

// A game is not saved before its first move, so until then the tab itself keeps a challenge.
const CHALLENGE_KEY = 'broadside-challenge';
// Set if the page went away in the middle of a saved game.
const IN_PLAY_KEY = 'broadside-in-play';

/**
 * Reads it and removes it.
 * @param {string} key
 */
function take(key) {
  try {
    const value = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return value;
  } catch {
    return null;
  }
}

/** @param {Arcade} arcade */
function keepOverReload(arcade) {
  try {
    if (arcade.view.isInSavedGame()) sessionStorage.setItem(IN_PLAY_KEY, 'yes');
    sessionStorage.setItem(CHALLENGE_KEY, arcade.view.unsavedChallenge());
  } catch {
    // The browser refuses all storage and the player has been told, or a deck is too large for it.
  }
}

/**
 * False if there is no link in it.
 * @param {Arcade} arcade
 */
function openAddress(arcade) {
  const { href, hash } = location;
  if (!arcade.holdsLink(hash)) return false;
  // So that reloading finds the game as it was left, rather than starting it again.
  history.replaceState(history.state, '', href.split('#')[0]);
  openText(arcade, hash);
  return true;
}

/** @param {Arcade} arcade */
export function openFirstGame(arcade) {
  const [kept, wasInPlay] = [take(CHALLENGE_KEY), take(IN_PLAY_KEY)];
  addEventListener('pagehide', () => keepOverReload(arcade));
  addEventListener('hashchange', () => openAddress(arcade));
  if (openAddress(arcade)) return;

  // A tab's storage outlives the page, so on a first visit it may be another saved page's.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  const isReturn = visit !== undefined && visit.type !== 'navigate';
  const challenge = isReturn ? kept || (!wasInPlay && ownChallenge()) : ownChallenge() || kept;
  if (challenge) arcade.page.openChallenge(challenge);
}
