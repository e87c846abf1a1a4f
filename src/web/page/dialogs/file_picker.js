// The browser's own dialog for choosing a file.

import { element } from '../elements.js';
import { trLater } from '../text/sentence.js';

const picker = element('picker', HTMLInputElement);

export const PICKER_REFUSED = trLater(
  'The browser lets you choose a file only after a key, click or tap.',
);

/**
 * False if the browser will not open it now, as some will not for a gamepad.
 * @param {(files: File[]) => void} take
 */
export function pickFiles(take) {
  if (navigator.userActivation?.isActive === false) return false;
  picker.onchange = () => {
    if (picker.files?.length) take([...picker.files]);
    picker.value = '';
  };
  picker.click();
  return true;
}
