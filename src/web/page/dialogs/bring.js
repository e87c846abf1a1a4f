// Every way in for a text, level set, scene, recording or link: the box, the picker, pasting,
// dropping, and the page's own address.

import { element, isDialogOpen } from '../elements.js';
import { isLink, readLink } from './link.js';

/** @import { Arcade } from '../arcade.js' */

const CHALLENGE_KEY = 'broadside-challenge';

export const bringDialog = element('bring', HTMLDialogElement);
const box = element('text', HTMLTextAreaElement);
export const picker = element('picker', HTMLInputElement);

/**
 * @param {Arcade} arcade
 * @param {string} link
 */
async function openLink(arcade, link) {
  const challenge = await readLink(link);
  if (challenge) return arcade.page.openChallenge(challenge);
  arcade.page.notify('This challenge link is damaged or cut short. Ask for all of it again.');
}

/**
 * @param {Arcade} arcade
 * @param {string} text
 */
function openText(arcade, text) {
  bringDialog.close();
  if (isLink(text.trim())) openLink(arcade, text.trim());
  else arcade.page.openFile('Pasted text', new TextEncoder().encode(text));
}

/**
 * @param {Arcade} arcade
 * @param {File} file
 */
function openFile(arcade, file) {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  arcade.read(file).then(
    (bytes) => arcade.page.openFile(file.name, bytes),
    () =>
      arcade.page.notify(`${file.name}: it cannot be read; if it is a folder, bring a file in it`),
  );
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
  const { href } = location;
  if (!isLink(href)) return;
  // So that reloading finds the game as it was left, rather than starting it again.
  history.replaceState(null, '', href.split('#')[0]);
  openLink(arcade, href);
}

/**
 * A game is not saved before its first move, so until then the tab itself keeps a challenge.
 * @param {Arcade} arcade
 */
function keepChallengeOverReload(arcade) {
  try {
    const kept = sessionStorage.getItem(CHALLENGE_KEY);
    sessionStorage.removeItem(CHALLENGE_KEY);
    if (kept && !isLink(location.href)) arcade.page.openChallenge(kept);
    addEventListener('pagehide', () => {
      sessionStorage.setItem(CHALLENGE_KEY, arcade.page.unsavedChallenge());
    });
  } catch {
    // The browser refuses all storage, and the player has been told.
  }
}

/** @param {Arcade} arcade */
export function acceptWhatIsBrought(arcade) {
  element('text-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    openText(arcade, box.value);
  });
  picker.addEventListener('change', () => {
    if (picker.files?.length) openFile(arcade, picker.files[0]);
    picker.value = '';
  });
  addEventListener('paste', (event) => {
    if (!isDialogOpen()) openTransfer(arcade, event.clipboardData);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (event.target === box && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(arcade, event.dataTransfer);
  });
  addEventListener('hashchange', () => openAddress(arcade));
  keepChallengeOverReload(arcade);
  openAddress(arcade);
}
