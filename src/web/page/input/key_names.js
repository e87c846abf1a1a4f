// Keys are named by their places, as on the desktop, so that settings mean the same.

// By the browser's code, less "Key", "Digit" or "Arrow". The first release stored those as they are.
const NAMES = new Map(
  Object.entries({
    Enter: 'Return',
    ShiftLeft: 'Left Shift',
    ShiftRight: 'Right Shift',
    ControlLeft: 'Left Ctrl',
    ControlRight: 'Right Ctrl',
    AltLeft: 'Left Alt',
    AltRight: 'Right Alt',
    MetaLeft: 'Left Meta',
    MetaRight: 'Right Meta',
    ContextMenu: 'Menu',
    NumLock: 'Numlock',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
    'Keypad Enter': 'Return',
    'Keypad 4': 'Left',
    'Keypad 6': 'Right',
    'Keypad Add': 'Keypad +',
    'Keypad Subtract': 'Keypad -',
    'Keypad Multiply': 'Keypad *',
    'Keypad Divide': 'Keypad /',
    'Keypad Decimal': 'Keypad .',
    'Keypad Equal': 'Keypad =',
    'Keypad Comma': 'Keypad ,',
  }),
);

const BROWSERS_OWN = /^(Control|Alt|Meta|OS|Tab|F\d+)$/;
// A prefix for the names of those. Menus then ignore them, and the one that binds keys refuses them.
const KEPT = 'Kept ';

/** @type {Map<string, string>} what the player's layout has printed on a key, by its name */
const printed = new Map();
let refusals = 0;

/** @param {string} name as any release stored it */
export const called = (name) => NAMES.get(name) ?? name;

/** @param {string} code */
const nameOfCode = (code) =>
  called(code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Keypad '));

/** @param {KeyboardEvent} event */
export const isBrowsersOwn = ({ key }) => BROWSERS_OWN.test(key);

/** @param {KeyboardEvent} event */
export function nameOf(event) {
  const { code, key } = event;
  // With Num Lock off, the pad's 8 and 2 are arrows. A screen reader's keys may have no code.
  const isByMeaning = code === '' || (code.startsWith('Numpad') && key.startsWith('Arrow'));
  return (isBrowsersOwn(event) ? KEPT : '') + nameOfCode(isByMeaning ? key : code);
}

/**
 * @param {string} code
 * @param {string} letter that it types by itself
 */
function learn(code, letter) {
  // The digits are printed on their row even where they need Shift.
  if (!/^\S$/u.test(letter) || /^(Digit|Numpad)/.test(code)) return;
  const capital = letter.toUpperCase();
  printed.set(nameOfCode(code), capital.length === letter.length ? capital : letter);
}

/** @param {KeyboardEvent} event */
export function learnFrom(event) {
  const isPlain = !event.shiftKey && !event.altKey && !event.getModifierState('AltGraph');
  if (isPlain) learn(event.code, event.key);
}

/** Only some browsers tell, and not to every page. */
export async function learnLayout() {
  /** @type {Navigator & {keyboard?: {getLayoutMap?(): Promise<Map<string, string>>}}} */
  const { keyboard } = navigator;
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  layout?.forEach((letter, code) => learn(code, letter));
}

/** @param {string} name */
export const printedName = (name) => printed.get(name) ?? name.replace(KEPT, '');

/** @param {string} name */
export function canBind(name) {
  if (name.startsWith(KEPT)) ++refusals;
  return !name.startsWith(KEPT);
}

/**
 * Whether the player was told, during `work`, that a key cannot be bound.
 * @param {() => void} work
 */
export function isRefusedDuring(work) {
  const before = refusals;
  work();
  return refusals > before;
}
