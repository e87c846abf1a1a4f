// The box for a text or a challenge link.

import { element } from '../elements.js';
import { isTouched } from '../input/in_hand.js';
import { tr } from '../text/sentence.js';
import { openText } from './bring.js';
import { showDialog } from './dialog.js';

/** @import { Arcade } from '../arcade.js' */

const dialog = element('paste', HTMLDialogElement);
const form = element('text-form', HTMLFormElement);
const box = element('text', HTMLTextAreaElement);
const pasteButton = element('from-clipboard', HTMLButtonElement);
const note = element('paste-note', HTMLElement);

async function pasteFromClipboard() {
  try {
    const text = await navigator.clipboard.readText();
    if (text !== '') box.value = text;
    note.textContent = text === '' ? tr('There is no text on the clipboard. Copy one first.') : '';
  } catch {
    note.textContent = tr(
      'The browser will not let the page read the clipboard. Paste into the box.',
    );
    box.focus();
  }
}

/** @param {Arcade} arcade */
export function showPasteDialog(arcade) {
  box.value = note.textContent = '';
  pasteButton.hidden = navigator.clipboard?.readText === undefined;
  pasteButton.onclick = pasteFromClipboard;
  form.onsubmit = (event) => {
    event.preventDefault();
    openText(arcade, box.value);
  };
  box.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
  };
  // A phone's keyboard would hide the buttons, and pasting does not need it.
  showDialog(arcade, dialog, isTouched() && !pasteButton.hidden ? pasteButton : box);
}
