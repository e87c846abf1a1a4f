// Every way in for a text, deck, level set, scene, recording or link: the box, the picker, pasting
// and dropping.

import { activeDialog, isTextBox } from '../elements.js';
import { tr } from '../text/sentence.js';
import { checkDialog, checkFile } from './check.js';
import { closeDialog } from './dialog.js';
import { PICKER_REFUSED, pickFiles } from './file_picker.js';

/** @import { Arcade } from '../arcade.js' */

// The most that a search box holds, as TextEditor::kMaxBytes.
const LONGEST_SEARCH = 120;

/**
 * @param {Arcade} arcade
 * @param {string} text to play, or a message with a link in it
 */
export function openText(arcade, text) {
  closeDialog();
  arcade.page.openPastedText(new TextEncoder().encode(text));
}

/**
 * Null, once the player has been told, if it cannot be read.
 * @param {Arcade} arcade
 * @param {File} file
 */
async function readFile(arcade, file) {
  try {
    return { name: file.name, bytes: new Uint8Array(await arcade.read(file)) };
  } catch {
    arcade.page.notify(
      tr('{name}: it cannot be read; if it is a folder, bring a file in it', { name: file.name }),
    );
    return null;
  }
}

/**
 * One that cannot be read is empty, so that a report marks it and goes on.
 * @param {Arcade} arcade
 * @param {File[]} files
 */
const readEach = (arcade, files) =>
  Promise.all(
    files.map(
      async (file) => (await readFile(arcade, file)) ?? { name: file.name, bytes: new Uint8Array() },
    ),
  );

/**
 * @param {Arcade} arcade
 * @param {File[]} files
 */
export async function openFiles(arcade, files) {
  if (checkDialog.open && files.length === 1) return checkFile(arcade, files[0]);
  closeDialog();
  if (files.length > 1) {
    const read = await readEach(arcade, files);
    return arcade.page.openFiles(read);
  }
  const only = await readFile(arcade, files[0]);
  if (only) arcade.page.openFiles([only]);
}

/** @param {Arcade} arcade */
export function askForFile(arcade) {
  if (!pickFiles((files) => openFiles(arcade, files))) arcade.page.notify(tr(PICKER_REFUSED));
}

/** @param {Arcade} arcade */
export function askForRecordings(arcade) {
  /** @param {File[]} files */
  const report = (files) => readEach(arcade, files).then((read) => arcade.page.report(read));
  if (!pickFiles(report)) arcade.page.notify(tr(PICKER_REFUSED));
}

/**
 * @param {Arcade} arcade
 * @param {DataTransfer | null} data
 */
function openTransfer(arcade, data) {
  const text = data?.getData('text/plain');
  if (data?.files.length) openFiles(arcade, [...data.files]);
  else if (text) openText(arcade, text);
}

/** @param {Arcade} arcade */
export function acceptWhatIsBrought(arcade) {
  /** @param {Event} event */
  const isForBox = ({ target }) => target instanceof HTMLTextAreaElement || isTextBox(target);
  addEventListener('paste', (event) => {
    const isFile = Boolean(event.clipboardData?.files.length) && !activeDialog();
    // A search box has the focus on some screens, and what it could not hold is meant to be played.
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isToPlay = isFile || text.length > LONGEST_SEARCH || arcade.holdsLink(text);
    if (isForBox(event) && (activeDialog() || !isToPlay)) return;
    event.preventDefault();
    openTransfer(arcade, event.clipboardData);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (isForBox(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(arcade, event.dataTransfer);
  });
}
