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
 * While there is one, the keys and the pointer are its own.
 * @returns {HTMLDialogElement | null}
 */
export const openDialog = () => document.querySelector('dialog[open]');

/** @param {EventTarget | null} target */
export const isTextBox = (target) => target instanceof HTMLInputElement && target.type === 'text';
