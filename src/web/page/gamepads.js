// Gamepads as gestures. They send no events, so they are read every frame while one is plugged in.

import { isDialogOpen } from './elements.js';

// In the order of the standard mapping.
const BUTTONS = 'A B X Y L R L2 R2 Back Start L3 R3 Up Down Left Right Guide'.split(' ');
const AXES = [
  ['Left', 'Right'],
  ['Up', 'Down'],
];
// A stick must come back further than it went out, or it would chatter at the threshold.
const TILT_ON = 0.43;
const TILT_OFF = 0.3;

/**
 * @param {Gamepad} pad
 * @param {Set<string>} held
 */
function pressedOn(pad, held) {
  const buttons = BUTTONS.filter((_, index) => pad.buttons[index]?.pressed);
  const tilts = AXES.flatMap((ways, axis) => {
    const way = ways[pad.axes[axis] < 0 ? 0 : 1];
    return Math.abs(pad.axes[axis]) > (held.has(way) ? TILT_OFF : TILT_ON) ? [way] : [];
  });
  return [...buttons, ...tilts];
}

/** @param {import('./arcade.js').Arcade} arcade */
export function listenToGamepads(arcade) {
  /** @type {Set<string>} */
  let held = new Set();
  let request = 0;

  function read() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(isDialogOpen() ? [] : pads.flatMap((pad) => pressedOn(pad, held)));
    for (const name of held) if (!now.has(name)) arcade.send('keyUp', { text: `Pad ${name}` });
    for (const name of now) if (!held.has(name)) arcade.send('keyDown', { text: `Pad ${name}` });
    held = now;
    request = pads.length > 0 ? requestAnimationFrame(read) : 0;
  }

  addEventListener('gamepadconnected', () => {
    if (request === 0) read();
  });
  addEventListener('gamepaddisconnected', () => arcade.send('interrupt'));
}
