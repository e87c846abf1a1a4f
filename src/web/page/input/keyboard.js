// Keys as gestures.

import { activeDialog, isTextBox } from '../elements.js';
import { runWaitingAction } from './activation.js';
import { isBrowsersOwn, isRefusedDuring, learnFrom, learnLayout, nameOf } from './key_names.js';

// The keys that go to the arcade even while a text box has the focus.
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

/**
 * The key that stands for an editor's shortcut, if it is one. A text box undoes its own typing.
 * @param {KeyboardEvent} event
 */
function editingKey({ ctrlKey, metaKey, altKey, shiftKey, key, code, target }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // By its label or, on a layout without Latin letters, by its place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'S') return 'Save';
  if (isTextBox(target)) return undefined;
  return { Z: shiftKey ? 'Redo' : 'Undo', Y: 'Redo' }[letter];
}

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToKeyboard(arcade) {
  learnLayout();
  addEventListener('keydown', (event) => {
    learnFrom(event);
    if (activeDialog()) {
      // A key that is still held from opening it must not work it too.
      if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement) {
        event.preventDefault();
      }
      return;
    }
    const send = (text = nameOf(event)) =>
      arcade.send(event.repeat ? 'keyRepeat' : 'keyDown', { text });
    const shortcut = editingKey(event);
    if (shortcut && arcade.view.isMaking()) {
      event.preventDefault();
      send(shortcut);
    } else if (isBrowsersOwn(event)) {
      // Or else trying to bind F5 would reload the page before the refusal was read.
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
