// The unseen element that stands for one node of a screen.

/** @import { OutlineNode, Rect } from 'core' */

/** @type {Partial<Record<OutlineNode['role'], string>>} */
const TAGS = { heading: 'h1', text: 'p', textBox: 'input' };
// A stepper is worked by Left and Right, as a slider is and a spin button is not.
/** @type {Partial<Record<OutlineNode['role'], string>>} */
const ROLES = { button: 'button', toggle: 'switch', stepper: 'slider', slider: 'slider' };

/** @param {OutlineNode} node */
export const isControl = ({ role }) => role !== 'heading' && role !== 'text';

/** @param {OutlineNode} node */
export const nameOf = ({ label, value }) => (value ? `${label}, ${value}` : label);

/** @param {OutlineNode} node */
export function makeElement(node) {
  const element = document.createElement(TAGS[node.role] ?? 'div');
  const role = ROLES[node.role];
  if (role) {
    element.setAttribute('role', role);
    element.tabIndex = node.isPart ? -1 : 0;
  }
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { type: 'text', dir: 'auto', autocomplete: 'off', spellcheck: false });
    element.setAttribute('autocapitalize', 'off');
    element.setAttribute('enterkeyhint', 'done');
    // So that typing replaces a name that was filled in. Coming back to the window is no new visit.
    let isVisited = false;
    element.onfocus = () => {
      if (!isVisited) element.select();
      isVisited = true;
    };
    element.onblur = () => (isVisited = !document.hasFocus());
  }
  return element;
}

/**
 * A screen reader may speak again of anything that is set, even to what it was.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
export function setIfNew(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function writeIfNew(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLElement} element
 * @param {OutlineNode} node
 */
export function describe(element, node) {
  if (!isControl(node)) return writeIfNew(element, node.label);
  const showsValue = node.role !== 'button' && node.role !== 'toggle';
  setIfNew(element, 'aria-label', showsValue ? node.label : nameOf(node));
  if (node.role === 'toggle') setIfNew(element, 'aria-checked', String(node.isOn));
  if (element instanceof HTMLInputElement) {
    setIfNew(element, 'placeholder', node.label);
    if (element.value !== node.value) element.value = node.value;
  } else if (showsValue) {
    setIfNew(element, 'aria-valuenow', String(parseFloat(node.value) || 0));
    setIfNew(element, 'aria-valuetext', node.value);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Rect} box
 * @param {number} unit in CSS pixels
 */
export function place({ style }, box, unit) {
  for (const side of /** @type {const} */ (['left', 'top', 'width', 'height'])) {
    style[side] = `${box[side] * unit}px`;
  }
}

/**
 * Gives `parent` just these children. The one with the focus is never moved, which would take it.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  /** @type {Set<Element>} */
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    const isAnchored = child.parentElement === parent && child.contains(document.activeElement);
    if (child === next || isAnchored) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
