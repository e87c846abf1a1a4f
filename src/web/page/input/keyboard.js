// Keys as gestures.

import { isTextBox, openDialog } from '../elements.js';
import { runWaitingAction } from './activation.js';
import { isBrowsersOwn, isRefusedDuring, learnFrom, learnLayout, nameOf } from './key_names.js';

// A text box has a use for all the others.
const LEAVES_TEXT_BOX = /^(Escape|Enter|ArrowUp|ArrowDown|PageUp|PageDown)$/;
// Safari gives this code to the Return that ends a composition.
const INPUT_METHOD = 229;

/** @param {KeyboardEvent} event */
function isForArcade(event) {
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (isShortcut || event.isComposing || event.keyCode === INPUT_METHOD) return false;
  return !isTextBox(event.target) || LEAVES_TEXT_BOX.test(event.key);
}

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToKeyboard(arcade) {
  learnLayout();
  addEventListener('keydown', (event) => {
    learnFrom(event);
    if (openDialog()) {
      // A key that is still held from opening it must not work it too.
      if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement) {
        event.preventDefault();
      }
      return;
    }
    const send = () => arcade.send(event.repeat ? 'keyRepeat' : 'keyDown', { text: nameOf(event) });
    if (isBrowsersOwn(event)) {
      // Or else F5 would reload the page before the answer was read.
      if (isRefusedDuring(send)) event.preventDefault();
    } else if (!event.defaultPrevented && isForArcade(event)) {
      event.preventDefault();
      send();
      if ([...event.key].length === 1) arcade.send('type', { text: event.key });
      runWaitingAction();
    }
  });
  addEventListener('keyup', (event) => arcade.send('keyUp', { text: nameOf(event) }));
}
