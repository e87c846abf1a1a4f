// Keeps the page in step with the screen on its canvas.

import { isTextBox } from '../elements.js';
import { Mirror } from './mirror.js';
import { narrate } from './narrator.js';

// Outlining lays the screen out again, and a screen reader cannot keep up with more anyway.
const EVERY_MS = 250;

/**
 * For the dialogs and text boxes.
 * @param {import('core').Outline} outline
 * @param {number} unit
 */
function shareSettings({ textScale, highContrast }, unit) {
  const { style, classList } = document.documentElement;
  style.setProperty('--text-scale', String(textScale));
  style.setProperty('--unit', `${Math.max(1, unit)}px`);
  classList.toggle('high-contrast', highContrast);
}

/** @param {import('../arcade.js').Arcade} arcade */
export function followScreen(arcade) {
  const mirror = new Mirror(arcade);
  /** @type {import('core').Outline | undefined} */
  let shown;
  let [shownText, shownAt] = ['', -Infinity];

  arcade.watchFrames((isPrompted) => {
    // A text box with the focus can be seen, so it must not lag behind its list.
    const isUrgent = isPrompted || !arcade.isMoving || isTextBox(document.activeElement);
    if (!isUrgent && performance.now() - shownAt < EVERY_MS) return;
    shownAt = performance.now();
    const text = arcade.view.outline();
    const isNew = text !== shownText || !shown;
    const outline = isNew ? JSON.parse(text) : shown;
    if (isNew || isPrompted) {
      shareSettings(outline, arcade.unit);
      mirror.show(outline, isPrompted || !arcade.isMoving);
    }
    narrate(outline, shown, () => arcade.view.describe());
    [shown, shownText] = [outline, text];
  });
}
