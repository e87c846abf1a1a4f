// Starts the arcade, and ties it to the page around it.

import { Arcade } from './arcade.js';
import { compileCore, instantiateCore } from './core_module.js';
import { acceptWhatIsBrought, askForFile, askForRecordings, openFiles } from './dialogs/bring.js';
import { showCheckDialog } from './dialogs/check.js';
import { showPasteDialog } from './dialogs/paste.js';
import { showShareDialog } from './dialogs/share.js';
import { element } from './elements.js';
import { openFirstGame } from './first_game.js';
import { whenAllowed } from './input/activation.js';
import { listenToBackButton } from './input/back_button.js';
import { listenToGamepads } from './input/gamepads.js';
import { listenToKeyboard } from './input/keyboard.js';
import { listenToPointer } from './input/pointer.js';
import { followScreen } from './outline/follow.js';
import { copyText } from './share/clipboard.js';
import { download } from './share/download.js';
import { Files } from './storage/files.js';
import { tr } from './text/sentence.js';
import { noteFullscreen, setFullscreen } from './window/fullscreen.js';

function followBrowser() {
  const interrupt = () => arcade.send('interrupt');
  addEventListener('blur', interrupt);
  addEventListener('pagehide', () => {
    interrupt();
    files.keepUnsaved();
  });
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  document.addEventListener('fullscreenchange', () => noteFullscreen(arcade));
  for (const type of ['keydown', 'pointerup', 'touchend', 'click']) {
    addEventListener(type, () => arcade.speaker.wake());
  }
}

/** @param {string} text */
async function copyForArcade(text) {
  if (await copyText(text)) arcade.page.noteCopied();
  else arcade.page.notify(tr('The browser will not let the page copy it.'));
}

const files = new Files();
// The files first: the browser opens its database while the core is being unpacked.
const [, core] = await Promise.all([files.load(), compileCore().then(instantiateCore)]);
/** @type {Arcade} */
const arcade = new Arcade(core, {
  files,
  setFullscreen: (on) => whenAllowed(() => setFullscreen(arcade, on)),
  askForText: () => whenAllowed(() => showPasteDialog(arcade)),
  askForFile: () => whenAllowed(() => askForFile(arcade)),
  askForRecordings: () => whenAllowed(() => askForRecordings(arcade)),
  download,
  copyText: (text) => whenAllowed(() => copyForArcade(text)),
  share: () => whenAllowed(() => showShareDialog(arcade)),
  checkRecording: () =>
    whenAllowed(() => showCheckDialog(arcade, (chosen) => openFiles(arcade, chosen))),
});

files.watchOtherTabs((path) => arcade.page.noteChangeByOtherTab(path));
files.refusal.then(() =>
  arcade.page.notify(
    tr(
      'This browser will not store your games and scores, so they last only until the page ' +
        'closes. Share can download a recording.',
    ),
  ),
);
followBrowser();
followScreen(arcade);
listenToKeyboard(arcade);
listenToPointer(arcade);
listenToGamepads(arcade);
listenToBackButton(arcade);
acceptWhatIsBrought(arcade);
openFirstGame(arcade);
element('loading', HTMLElement).remove();

// For bots and the curious, from the console.
const broadside = {
  observe: () => JSON.parse(arcade.view.observe()),
  /** @param {import('core').Vec} point */
  place({ x, y }) {
    const at = arcade.view.place({ x, y });
    return at && { x: at.x * arcade.unit, y: at.y * arcade.unit };
  },
};
Object.assign(globalThis, { broadside });
