// The parts of index.html that scripts use.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return found;
}

export const canvas = element('screen', HTMLCanvasElement);

/**
 * The dialog that is open, if any. It takes all keys and presses.
 * @returns {HTMLDialogElement | null}
 */
export const activeDialog = () => document.querySelector('dialog[open]');

/** @param {EventTarget | null} target */
export const isTextBox = (target) => target instanceof HTMLInputElement && target.type === 'text';

/** The page's script starts early, so the elements after it may still be on their way. */
export async function untilPageArrives() {
  if (document.readyState !== 'loading') return;
  await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
}
