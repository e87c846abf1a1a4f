// Keys as gestures, named as on the desktop so that settings mean the same.

import { isDialogOpen } from '../elements.js';

/** @type {Record<string, string>} */
const NAMES = { Enter: 'Return', NumpadEnter: 'Return', Numpad4: 'Left', Numpad6: 'Right' };
// Tab must reach the page's controls, and function keys are the browser's.
const LEFT_ALONE = /^(Tab|F\d+)$/;

/** @param {KeyboardEvent} event */
function nameOf({ code, key }) {
  // With Num Lock off, the pad's 8 and 2 are arrows.
  const place = code.startsWith('Numpad') && key.startsWith('Arrow') ? key : code;
  return NAMES[place] ?? place.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Keypad ');
}

/** @param {KeyboardEvent} event */
function isForGame(event) {
  const pressesButton = event.target instanceof HTMLButtonElement && /^( |Enter)$/.test(event.key);
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  return !isDialogOpen() && !pressesButton && !isShortcut && !LEFT_ALONE.test(event.code);
}

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToKeyboard(arcade) {
  addEventListener('keydown', (event) => {
    if (!isForGame(event)) return;
    event.preventDefault();
    arcade.send(event.repeat ? 'keyRepeat' : 'keyDown', { text: nameOf(event) });
    if ([...event.key].length === 1) arcade.send('type', { text: event.key });
  });
  addEventListener('keyup', (event) => arcade.send('keyUp', { text: nameOf(event) }));
}
