// Whether the player is using a finger, so that giving a text box the focus would raise a keyboard.

import { isTextBox } from '../elements.js';

const isPhone = matchMedia('(pointer: coarse)').matches;
let touched = isPhone;

export const isTouched = () => touched;

// A phone's screen reader passes for a mouse.
addEventListener('pointerdown', (event) => (touched = isPhone || event.pointerType !== 'mouse'), {
  capture: true,
});
// A keyboard on the screen sends keys too, but only to a text box.
addEventListener('keydown', (event) => (touched &&= isTextBox(event.target)), { capture: true });
