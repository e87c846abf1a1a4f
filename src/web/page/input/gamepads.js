// Gamepads as gestures. They send no events, so they are read every frame while one is plugged in.

import { isDialogOpen } from '../elements.js';

// In the order of the standard mapping.
const BUTTONS = 'A B X Y L R L2 R2 Back Start L3 R3 Up Down Left Right Guide'.split(' ');

/** @param {Gamepad[]} pads @param {number} axis */
const strongestTilt = (pads, axis) =>
  pads.map((pad) => pad.axes[axis] ?? 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToGamepads(arcade) {
  /** @type {Set<string>} */
  let held = new Set();
  let tilt = { x: 0, y: 0 };
  let request = 0;

  function read() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const heard = isDialogOpen() ? [] : pads;
    const now = new Set(BUTTONS.filter((_, at) => heard.some((pad) => pad.buttons[at]?.pressed)));
    for (const name of held) if (!now.has(name)) arcade.send('keyUp', { text: `Pad ${name}` });
    for (const name of now) if (!held.has(name)) arcade.send('keyDown', { text: `Pad ${name}` });
    held = now;
    const at = { x: strongestTilt(heard, 0), y: strongestTilt(heard, 1) };
    if (at.x !== tilt.x || at.y !== tilt.y) arcade.send('tilt', { at });
    tilt = at;
    request = pads.length > 0 ? requestAnimationFrame(read) : 0;
  }

  addEventListener('gamepadconnected', () => {
    if (request === 0) read();
  });
  addEventListener('gamepaddisconnected', () => arcade.send('interrupt'));
}
