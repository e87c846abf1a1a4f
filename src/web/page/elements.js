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

export const field = element('field', HTMLCanvasElement);

/** While one is open, the keys and the pointer are its own. */
export const isDialogOpen = () => document.querySelector('dialog[open]') !== null;
