// Checking a friend's recording.

import { element } from '../elements.js';
import { tr, trLater } from '../text/sentence.js';
import { showDialog } from './dialog.js';
import { PICKER_REFUSED, pickFiles } from './file_picker.js';

/** @import { Arcade } from '../arcade.js' */

/** @type {Record<string, string>} by grade */
const HEADINGS = {
  pass: trLater('Passed.'),
  caution: trLater('Passed, with a catch.'),
  fail: trLater('Failed.'),
};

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
  verdict.dataset.heading = grade && tr(HEADINGS[grade]);
  summary.textContent = json;
  details.hidden = !json;
}

/**
 * @param {Arcade} arcade
 * @param {File} file
 */
export async function checkFile(arcade, file) {
  showVerdict(tr('Checking…'));
  try {
    const { words, grade, json } = arcade.page.verify(file.name, await arcade.read(file));
    showVerdict(words, grade, json);
  } catch {
    showVerdict(tr('That file cannot be read.'), 'fail');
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
    if (!pickFiles(take)) showVerdict(tr(PICKER_REFUSED));
  };
  showDialog(arcade, checkDialog, chooseButton);
}
