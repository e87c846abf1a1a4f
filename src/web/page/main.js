// Starts the arcade, and ties it to the page around it.

import { Arcade } from './arcade.js';
import { acceptWhatIsBrought, bringDialog, picker } from './dialogs/bring.js';
import { compileCore, instantiateCore } from './core_module.js';
import { element, field } from './elements.js';
import { Files } from './storage/files.js';
import { listenToGamepads } from './input/gamepads.js';
import { listenToKeyboard } from './input/keyboard.js';
import { listenToPointer } from './input/pointer.js';
import { offerSharing, shareDialog, showLink } from './dialogs/share.js';

/** @type {(() => void) | undefined} */
let pending;

/**
 * Menus act when a finger lands, but a browser grants some things only once it lifts.
 * @param {() => void} action
 */
const onRelease = (action) => void (pending = action);

function release() {
  const action = pending;
  pending = undefined;
  action?.();
}

/** @param {boolean} on */
async function setFullscreen(on) {
  if (on === (document.fullscreenElement !== null)) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    arcade.page.notify('This browser will not give the page the whole screen.');
    noteFullscreen();
  }
}

function noteFullscreen() {
  arcade.page.noteFullscreen(document.fullscreenElement !== null);
}

/** @param {HTMLDialogElement} dialog */
function show(dialog) {
  arcade.send('interrupt');
  dialog.showModal();
}

/**
 * @param {string} id
 * @param {() => void} action
 */
const onButton = (id, action) => element(id, HTMLButtonElement).addEventListener('click', action);

function wireControls() {
  onButton('back', () => {
    arcade.send('keyDown', { text: 'Escape' });
    arcade.send('keyUp', { text: 'Escape' });
    field.focus();
  });
  onButton('show-bring', () => show(bringDialog));
  onButton('show-share', () => {
    show(shareDialog);
    showLink(arcade);
  });
  for (const dialog of [bringDialog, shareDialog]) {
    dialog.addEventListener('close', () => field.focus());
  }
}

function followBrowser() {
  const interrupt = () => arcade.send('interrupt');
  addEventListener('blur', interrupt);
  addEventListener('pagehide', () => {
    interrupt();
    files.abandon();
  });
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  document.addEventListener('fullscreenchange', noteFullscreen);
  for (const type of ['click', 'keyup']) field.addEventListener(type, release);
  for (const type of ['keydown', 'pointerup']) addEventListener(type, () => arcade.speaker.wake());
}

const files = new Files();
const [core] = await Promise.all([compileCore().then(instantiateCore), files.load()]);
const arcade = new Arcade(core, {
  files,
  setFullscreen: (on) => onRelease(() => setFullscreen(on)),
  askForText: () => onRelease(() => show(bringDialog)),
  askForFile: () => onRelease(() => picker.click()),
});

files.watchOtherTabs((path) => arcade.page.noteChangeByOtherTab(path));
files.refusal.then(() =>
  arcade.page.notify(
    'This browser will not store your games and scores, so they last only until the page ' +
      'closes. Share can download a recording.',
  ),
);
wireControls();
followBrowser();
listenToKeyboard(arcade);
listenToPointer(arcade);
listenToGamepads(arcade);
offerSharing(arcade);
acceptWhatIsBrought(arcade);
element('loading', HTMLElement).remove();
field.focus();

// For bots and the curious, from the console.
Object.assign(globalThis, { broadside: { observe: () => JSON.parse(arcade.page.observe()) } });
