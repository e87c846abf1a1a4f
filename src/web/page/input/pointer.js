// The mouse, the wheel and fingers as gestures, from anywhere on the page but its dialogs.

import { activeDialog, canvas, isTextBox } from '../elements.js';
import { isActionWaiting, runWaitingAction, runWaitingActionOnClick } from './activation.js';

/** @import { Arcade } from '../arcade.js' */

const LINE_UNITS = 24; // for a wheel that counts in lines
const CLICK_LAG_MS = 500;

let releasedAt = -Infinity;

/**
 * Whether a click only ends a press that the arcade has had. One that does not is a screen reader's.
 * @param {MouseEvent} click
 */
export const endsPress = (click) => click.timeStamp - releasedAt < CLICK_LAG_MS;

/**
 * A screen reader may make up a press on a control that is out of sight, and then its click counts.
 * @param {PointerEvent} event
 */
const missesItsTarget = ({ target, clientX, clientY, pointerType }) =>
  pointerType !== 'touch' &&
  target instanceof HTMLElement &&
  target.matches('#outline [tabindex]') &&
  document.elementFromPoint(clientX, clientY) !== target;

/** @param {Arcade} arcade */
function listenToPresses(arcade) {
  /** @type {Map<number, number>} for each pointer that is down, its number in gestures */
  const held = new Map();

  /**
   * @param {import('core').GestureKind} kind
   * @param {PointerEvent} event
   */
  function send(kind, { clientX, clientY, pointerId, pointerType, timeStamp }) {
    arcade.send(kind, {
      at: { x: clientX / arcade.unit, y: clientY / arcade.unit },
      isTouch: pointerType === 'touch',
      seconds: timeStamp / 1000,
      source: held.get(pointerId),
    });
  }

  /** @param {PointerEvent} finger */
  function numberFor({ isPrimary }) {
    // It is alone on the screen, even if another was never seen to lift.
    if (isPrimary) held.clear();
    const taken = new Set(held.values());
    let number = 0;
    while (taken.has(number)) number += 1;
    return number;
  }

  addEventListener('pointerdown', (event) => {
    if (activeDialog() || event.button !== 0 || missesItsTarget(event)) return;
    const isFinger = event.pointerType === 'touch';
    held.set(event.pointerId, isFinger ? numberFor(event) : 0);
    // What a finger lands on may be gone before it lifts.
    if (isFinger && !isTextBox(event.target)) canvas.setPointerCapture(event.pointerId);
    send('press', event);
  });
  addEventListener('pointermove', (event) => {
    const counts = event.pointerType !== 'touch' || held.has(event.pointerId);
    if (counts && !activeDialog()) send('point', event);
  });
  addEventListener('pointerup', (event) => {
    if (!held.has(event.pointerId)) return;
    releasedAt = event.timeStamp;
    send('release', event);
    held.delete(event.pointerId);
    if (event.pointerType === 'mouse') runWaitingAction();
    else runWaitingActionOnClick();
  });
  addEventListener('pointercancel', (event) => {
    if (!held.has(event.pointerId)) return;
    send('interrupt', event);
    held.delete(event.pointerId);
  });
  // Safari sends a tap's click only to an element that listens for it.
  canvas.parentElement?.addEventListener('click', () => {
    releasedAt = -Infinity;
    runWaitingAction();
  });
}

// The click that follows a tap could land on a text box of the next screen, and raise a keyboard.
function dropClicksOfTaps() {
  /** @param {Event} event */
  const drop = (event) => {
    if (isActionWaiting() || !event.cancelable) return;
    event.preventDefault();
    releasedAt = -Infinity;
  };
  addEventListener('touchstart', ({ target }) => {
    // The end goes to the same element, even one that has left the page.
    if (!activeDialog() && !isTextBox(target)) {
      target?.addEventListener('touchend', drop, { once: true });
    }
  });
}

/** @param {Arcade} arcade */
function listenToRightClicks(arcade) {
  // Not pointerdown, which a second button does not send.
  addEventListener('mousedown', ({ button }) => {
    if (button === 2 && arcade.view.isPlaying()) arcade.send('interrupt');
  });
  addEventListener('contextmenu', (event) => {
    if (!activeDialog() && !isTextBox(event.target)) event.preventDefault();
  });
}

/** @param {Arcade} arcade */
function listenToWheel(arcade) {
  addEventListener('wheel', ({ deltaY, deltaMode, ctrlKey }) => {
    // With Ctrl it zooms the page.
    if (deltaY === 0 || ctrlKey || activeDialog()) return;
    const units = [1 / arcade.unit, LINE_UNITS, innerHeight / arcade.unit][deltaMode];
    arcade.send('scroll', { at: { x: 0, y: deltaY * units } });
  });
}

/** @param {Arcade} arcade */
export function listenToPointer(arcade) {
  listenToPresses(arcade);
  dropClicksOfTaps();
  listenToRightClicks(arcade);
  listenToWheel(arcade);
}
