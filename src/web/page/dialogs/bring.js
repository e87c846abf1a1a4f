// Every way in for a text, level set, scene, recording or link: the box, the picker, pasting,
// dropping, and the page's own address.

import { isTextBox, openDialog } from '../elements.js';
import { checkDialog, checkFile } from './check.js';
import { closeDialog } from './dialog.js';
import { NEEDS_A_HAND, pickFile } from './file_picker.js';
import { findLink, readLink } from './link.js';

/** @import { Arcade } from '../arcade.js' */

const CHALLENGE_KEY = 'broadside-challenge';
// With more characters than this around a damaged link, it is a text that happens to quote one.
const LONGEST_MESSAGE = 1000;
// As TextEditor::kMaxBytes.
const LONGEST_SEARCH = 120;

/**
 * @param {Arcade} arcade
 * @param {string} text to play, or a message with a link in it
 */
export async function openText(arcade, text) {
  closeDialog();
  const link = findLink(text);
  const challenge = link && (await readLink(link));
  if (challenge) {
    arcade.page.openChallenge(challenge);
  } else if (link !== undefined && text.length - link.length < LONGEST_MESSAGE) {
    arcade.page.notify('This challenge link is damaged or cut short. Ask for all of it again.');
  } else {
    arcade.page.openPastedText(new TextEncoder().encode(text));
  }
}

/**
 * @param {Arcade} arcade
 * @param {File} file
 */
function openFile(arcade, file) {
  if (checkDialog.open) return void checkFile(arcade, file);
  closeDialog();
  arcade.read(file).then(
    (bytes) => arcade.page.openFile(file.name, bytes),
    () =>
      arcade.page.notify(`${file.name}: it cannot be read; if it is a folder, bring a file in it`),
  );
}

/** @param {Arcade} arcade */
export function askForFile(arcade) {
  if (!pickFile((file) => openFile(arcade, file))) arcade.page.notify(NEEDS_A_HAND);
}

/**
 * @param {Arcade} arcade
 * @param {DataTransfer | null} data
 */
function openTransfer(arcade, data) {
  const text = data?.getData('text/plain');
  if (data?.files.length) openFile(arcade, data.files[0]);
  else if (text) openText(arcade, text);
}

/** @param {Arcade} arcade */
function openAddress(arcade) {
  const { href, hash } = location;
  if (findLink(hash) === undefined) return;
  // So that reloading finds the game as it was left, rather than starting it again.
  history.replaceState(history.state, '', href.split('#')[0]);
  openText(arcade, hash);
}

/**
 * A game is not saved before its first move, so until then the tab itself keeps a challenge.
 * @param {Arcade} arcade
 */
function keepChallengeOverReload(arcade) {
  try {
    const kept = sessionStorage.getItem(CHALLENGE_KEY);
    sessionStorage.removeItem(CHALLENGE_KEY);
    if (kept && findLink(location.hash) === undefined) arcade.page.openChallenge(kept);
    addEventListener('pagehide', () => {
      sessionStorage.setItem(CHALLENGE_KEY, arcade.page.unsavedChallenge());
    });
  } catch {
    // The browser refuses all storage, and the player has been told.
  }
}

/** @param {Arcade} arcade */
export function acceptWhatIsBrought(arcade) {
  /** @param {Event} event */
  const isForBox = ({ target }) => target instanceof HTMLTextAreaElement || isTextBox(target);
  addEventListener('paste', (event) => {
    const isFile = Boolean(event.clipboardData?.files.length) && !openDialog();
    // A search box has the focus on some screens, and what it could not hold is meant to be played.
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isToPlay = isFile || text.length > LONGEST_SEARCH || findLink(text) !== undefined;
    if (isForBox(event) && (openDialog() || !isToPlay)) return;
    event.preventDefault();
    openTransfer(arcade, event.clipboardData);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (isForBox(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(arcade, event.dataTransfer);
  });
  addEventListener('hashchange', () => openAddress(arcade));
  keepChallengeOverReload(arcade);
  openAddress(arcade);
}
