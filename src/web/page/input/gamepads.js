// Gamepads as gestures. They send no events, so they are read every frame while one is plugged in.

import { workDialogByPad } from '../dialogs/dialog.js';
import { openDialog } from '../elements.js';
import { runWaitingAction } from './activation.js';

// In the order of the standard mapping. Any other may have a trigger where the stick should be.
const BUTTONS = 'A B X Y L R L2 R2 Back Start L3 R3 Up Down Left Right Guide'.split(' ');
const UNKNOWN_PAD = 'This browser does not know the buttons of that gamepad, so it is left out.';

/** @param {Gamepad[]} pads @param {number} axis */
const strongestTilt = (pads, axis) =>
  pads.map((pad) => pad.axes[axis] ?? 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);

/** @param {Gamepad} pad */
const isStandard = (pad) => pad.mapping === 'standard';

const standardPads = () =>
  navigator
    .getGamepads()
    .filter((pad) => pad !== null)
    .filter(isStandard);

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToGamepads(arcade) {
  /** @type {Set<string>} */
  let held = new Set();
  let tilt = { x: 0, y: 0 };
  let request = 0;

  /** @param {string} name */
  function press(name) {
    // Some browsers count a button as the player's leave to make a sound.
    if (navigator.userActivation?.hasBeenActive !== false) arcade.speaker.wake();
    const dialog = openDialog();
    if (dialog) return workDialogByPad(dialog, name);
    arcade.send('keyDown', { text: `Pad ${name}` });
    runWaitingAction();
  }

  function read() {
    const pads = standardPads();
    const now = new Set(BUTTONS.filter((_, at) => pads.some((pad) => pad.buttons[at]?.pressed)));
    for (const name of held) if (!now.has(name)) arcade.send('keyUp', { text: `Pad ${name}` });
    for (const name of now) if (!held.has(name)) press(name);
    held = now;
    const heard = openDialog() ? [] : pads;
    const at = { x: strongestTilt(heard, 0), y: strongestTilt(heard, 1) };
    if (at.x !== tilt.x || at.y !== tilt.y) arcade.send('tilt', { at });
    tilt = at;
    request = pads.length > 0 ? requestAnimationFrame(read) : 0;
  }

  addEventListener('gamepadconnected', ({ gamepad }) => {
    if (!isStandard(gamepad)) arcade.page.notify(UNKNOWN_PAD);
    else if (request === 0) read();
  });
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    if (isStandard(gamepad)) arcade.send('interrupt');
  });
}
