// The mouse, the wheel and one finger as gestures, from anywhere on the page but its controls.

import { field, isDialogOpen } from '../elements.js';

const FIELD_WIDTH = 800;
// A touchpad sends a stream of small turns, which would leaf through a whole list.
const WHEEL_REST_MS = 200;

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToPointer(arcade) {
  /** @type {number | undefined} the pointer that is down */
  let held;

  /**
   * @param {import('core').GestureKind} kind
   * @param {PointerEvent} event
   */
  function send(kind, { clientX, clientY, pointerType, timeStamp }) {
    const { left, top, width } = field.getBoundingClientRect();
    const scale = width / FIELD_WIDTH;
    const at = { x: (clientX - left) / scale, y: (clientY - top) / scale };
    arcade.send(kind, { at, isTouch: pointerType === 'touch', seconds: timeStamp / 1000 });
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== held) return;
    held = undefined;
    send('release', event);
  }

  addEventListener('pointerdown', (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest('button');
    if (isDialogOpen() || isOnButton || event.button !== 0) return;
    if (held !== undefined && !event.isPrimary) return;
    held = event.pointerId;
    send('press', event);
  });
  addEventListener('pointermove', (event) => {
    const counts = event.pointerType !== 'touch' || event.pointerId === held;
    if (counts && !isDialogOpen()) send('point', event);
  });
  addEventListener('pointerup', release);
  addEventListener('pointercancel', (event) => {
    if (event.pointerId !== held) return;
    held = undefined;
    arcade.send('interrupt');
  });
  // A long press while steering must not open the context menu.
  addEventListener('contextmenu', (event) => {
    if (held !== undefined) event.preventDefault();
  });

  let turnedAt = -Infinity;
  addEventListener('wheel', ({ deltaY, timeStamp }) => {
    if (deltaY === 0 || isDialogOpen() || timeStamp - turnedAt < WHEEL_REST_MS) return;
    turnedAt = timeStamp;
    arcade.send('scroll', { at: { x: 0, y: Math.sign(deltaY) } });
  });
}
