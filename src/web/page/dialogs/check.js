// Checking a friend's recording.

import { element } from '../elements.js';
import { showDialog } from './dialog.js';
import { NEEDS_A_HAND, pickFiles } from './file_picker.js';

/** @import { Arcade } from '../arcade.js' */

export const checkDialog = element('check', HTMLDialogElement);
const chooseButton = element('choose-recording', HTMLButtonElement);
const verdict = element('verdict', HTMLElement);
const details = element('details', HTMLElement);
const summary = element('summary', HTMLElement);

/**
 * @param {string} words
 * @param {string} grade
 */
function showVerdict(words, grade = '', json = '') {
  verdict.textContent = words;
  verdict.dataset.grade = grade;
  summary.textContent = json;
  details.hidden = !json;
}

/**
 * @param {Arcade} arcade
 * @param {File} file
 */
export async function checkFile(arcade, file) {
  showVerdict('Checking…');
  try {
    const { words, grade, json } = arcade.page.verify(file.name, await arcade.read(file));
    showVerdict(words, grade, json);
  } catch {
    showVerdict('That file cannot be read.', 'fail');
  }
  verdict.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {Arcade} arcade
 * @param {(files: File[]) => void} take what the player chooses in it
 */
export function showCheckDialog(arcade, take) {
  showVerdict('');
  chooseButton.onclick = () => {
    if (!pickFiles(take)) showVerdict(NEEDS_A_HAND);
  };
  showDialog(arcade, checkDialog, chooseButton);
}
