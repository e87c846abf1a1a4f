// A browser opens a file picker, fills the screen or raises a keyboard only while it handles the
// player's own action. Menus act when a finger lifts, but the tap's click comes after that: it is
// what a phone trusts, and it would land on a dialog that was already open.

// A tap that strayed or lingered has no click.
const CLICK_PATIENCE_MS = 350;

/** @type {(() => void) | undefined} */
let waiting;

/**
 * For what the C++ asks of the browser, which must also wait for the C++ to return.
 * @param {() => void} action
 */
export const whenAllowed = (action) => void (waiting = action);

export const isActionWaiting = () => waiting !== undefined;

/** Call it at the end of every event that may have worked a menu. */
export function runWaitingAction() {
  const action = waiting;
  waiting = undefined;
  action?.();
}

/** Call it in place of runWaitingAction when a finger lifts. */
export function runWaitingActionOnClick() {
  if (waiting) setTimeout(runWaitingAction, CLICK_PATIENCE_MS);
}
