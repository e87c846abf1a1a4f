// What a screen reader is told unasked: notices, the name of a new screen, and what a game says.
// Scores are in the outline, to be read at will.

import { element } from '../elements.js';
import { nameOf, writeIfNew } from './nodes.js';

/** @import { Outline } from 'core' */

const notice = element('notice', HTMLElement);
const narration = element('narration', HTMLElement);

/** @param {Outline} outline */
const focusOf = ({ nodes, focused }) => nodes.find(({ id }) => id === focused);

/**
 * The control with the focus, if its value has changed and it will not say so itself.
 * @param {Outline} now
 * @param {Outline} before
 */
function changedControl(now, before) {
  const [control, was] = [focusOf(now), focusOf(before)];
  if (!control || control.id !== was?.id || control.value === was.value) return undefined;
  const speaks = document.activeElement?.matches('input, [role=slider]');
  return speaks || control.role === 'slider' ? undefined : control;
}

/**
 * @param {Outline} now
 * @param {Outline | undefined} before
 * @param {() => string} describe what the game says, unless there is a notice
 */
export function narrate(now, before, describe) {
  if (document.title !== now.title) document.title = now.title;
  writeIfNew(notice, now.notice);
  const hasEnded = before?.focused === '' && before.title === now.title;
  if (now.focused === '' || hasEnded) {
    if (now.notice === '') writeIfNew(narration, describe());
  } else if (now.title !== before?.title) {
    writeIfNew(narration, now.title);
  } else {
    const control = changedControl(now, before);
    if (control) writeIfNew(narration, nameOf(control));
  }
}
