// The Fullscreen setting, which follows the browser: the player can leave by its own means.

import { runWaitingAction } from '../input/activation.js';
import { tr } from '../text/sentence.js';

/** @import { Arcade } from '../arcade.js' */

const isFullscreen = () => Boolean(document.fullscreenElement);

/** @param {Arcade} arcade */
export function noteFullscreen(arcade) {
  arcade.page.noteFullscreen(isFullscreen());
  // The setting now asks for what is already so, which must not wait for the next press.
  runWaitingAction();
}

/**
 * @param {Arcade} arcade
 * @param {boolean} on
 */
export async function setFullscreen(arcade, on) {
  if (on === isFullscreen()) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    arcade.page.notify(tr('This browser will not give the page the whole screen.'));
    noteFullscreen(arcade);
  }
}
