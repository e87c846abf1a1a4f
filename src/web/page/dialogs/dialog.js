// What the page's dialogs have in common.

import { activeDialog } from '../elements.js';

// As in shell/input/double_click.h.
const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 24;

/** @type {PointerEvent | undefined} the last one outside a dialog */
let opening;
let isSecondPress = false;

addEventListener('pointerdown', (press) => {
  if (!activeDialog()) opening = press;
  isSecondPress =
    opening !== undefined &&
    opening !== press &&
    press.timeStamp - opening.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(press.x - opening.x, press.y - opening.y) < DOUBLE_CLICK_PIXELS;
});
// The second half of a double click must not land on the dialog that the first half brought up.
for (const type of ['mousedown', 'click']) {
  const drop = (/** @type {Event} */ event) => {
    if (!isSecondPress || !activeDialog()) return;
    isSecondPress = type !== 'click';
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(type, drop, { capture: true });
}

/**
 * @param {import('../arcade.js').Arcade} arcade
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} first to have the focus
 */
export function showDialog(arcade, dialog, first) {
  arcade.send('interrupt');
  dialog.showModal();
  first.focus({ preventScroll: true });
}

export const closeDialog = () => activeDialog()?.close();

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} button of a gamepad
 */
export function pressPadButtonIn(dialog, button) {
  const buttons = [...dialog.querySelectorAll('button')].filter(
    (it) => !it.disabled && !it.closest('[hidden]'),
  );
  const at = buttons.findIndex((it) => it === document.activeElement);
  if (button === 'B') dialog.close();
  if (button === 'A') buttons[at]?.click();
  if (button === 'Down' || button === 'Right') buttons[(at + 1) % buttons.length].focus();
  if (button === 'Up' || button === 'Left') buttons.at(Math.max(at, 0) - 1)?.focus();
}
