// Gamepads as gestures. They send no events, so they are read every frame while one is plugged in.

import { pressPadButtonIn } from '../dialogs/dialog.js';
import { activeDialog } from '../elements.js';
import { tr } from '../text/sentence.js';
import { runWaitingAction } from './activation.js';

// In the order of the standard mapping. Any other may have a trigger where the stick should be.
const BUTTONS = 'A B X Y L R L2 R2 Back Start L3 R3 Up Down Left Right Guide'.split(' ');
const AT_REST = { held: new Set(), tilt: { x: 0, y: 0 } };

/** @param {Gamepad} pad */
const isStandard = (pad) => pad.mapping === 'standard';

const standardPads = () =>
  navigator
    .getGamepads()
    .filter((pad) => pad !== null)
    .filter(isStandard);

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToGamepads(arcade) {
  /** @type {Map<number, {held: Set<string>, tilt: import('core').Vec}>} by the pad's index */
  const lastRead = new Map();
  let request = 0; // for the next frame; 0 while no pad is being read

  /** @param {string} name @param {number} source */
  function press(name, source) {
    // Some browsers count a button as the player's permission to make a sound.
    if (navigator.userActivation?.hasBeenActive !== false) arcade.speaker.wake();
    const dialog = activeDialog();
    if (dialog) return pressPadButtonIn(dialog, name);
    arcade.send('keyDown', { text: `Pad ${name}`, source });
    runWaitingAction();
  }

  /** @param {Gamepad} pad */
  function readPad({ index: source, buttons, axes }) {
    const before = lastRead.get(source) ?? AT_REST;
    const held = new Set(BUTTONS.filter((_, at) => buttons[at]?.pressed));
    for (const name of before.held) {
      if (!held.has(name)) arcade.send('keyUp', { text: `Pad ${name}`, source });
    }
    for (const name of held) if (!before.held.has(name)) press(name, source);
    const tilt = activeDialog() ? AT_REST.tilt : { x: axes[0] ?? 0, y: axes[1] ?? 0 };
    if (tilt.x !== before.tilt.x || tilt.y !== before.tilt.y) {
      arcade.send('tilt', { at: tilt, source });
    }
    lastRead.set(source, { held, tilt });
  }

  function read() {
    const pads = standardPads();
    pads.forEach(readPad);
    request = pads.length > 0 ? requestAnimationFrame(read) : 0;
  }

  addEventListener('gamepadconnected', ({ gamepad }) => {
    if (!isStandard(gamepad)) {
      arcade.page.notify(
        tr('This browser does not know the buttons of that gamepad, so it is left out.'),
      );
    } else if (request === 0) {
      read();
    }
  });
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    lastRead.delete(gamepad.index);
    if (isStandard(gamepad)) arcade.send('unplug', { source: gamepad.index });
  });
}
