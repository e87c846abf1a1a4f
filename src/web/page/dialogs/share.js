// The ways out for a game or a deck: a link, its QR code, a web page, and the recording.

import { element } from '../elements.js';
import { copyText } from '../share/clipboard.js';
import { asTextFile, canSendFiles, download } from '../share/download.js';
import { builtPage } from '../share/own_page.js';
import { qrCodeOf } from '../share/qr_code.js';
import { tr } from '../text/sentence.js';
import { showDialog } from './dialog.js';

/** @import { NamedBytes, ShareDetails } from 'core' */
/** @import { Arcade } from '../arcade.js' */

const dialog = element('share', HTMLDialogElement);
const sharedGame = element('shared-game', HTMLElement);
const privacy = element('privacy', HTMLElement);
const linkPart = element('link-part', HTMLElement);
const linkBox = element('link', HTMLInputElement);
const copyButton = element('copy', HTMLButtonElement);
const sendButton = element('send', HTMLButtonElement);
const note = element('link-note', HTMLElement);
const qrButton = element('enlarge', HTMLButtonElement);
const qrImage = element('qr-code', HTMLImageElement);
const qrNote = element('qr-note', HTMLElement);
const pagePart = element('page-part', HTMLElement);
const pageNote = element('page-note', HTMLElement);
const pageButton = element('save-page', HTMLButtonElement);
const recordingPart = element('recording', HTMLElement);
const teacherNote = element('for-teacher', HTMLElement);
const sendRecordingButton = element('send-recording', HTMLButtonElement);
const downloadButton = element('download', HTMLButtonElement);
const fileNote = element('file-note', HTMLElement);

/** @param {unknown} error */
const isCancelled = (error) => error instanceof DOMException && error.name === 'AbortError';

async function copyLink() {
  if (await copyText(linkBox.value)) {
    note.textContent = tr('Copied.');
  } else {
    linkBox.focus();
    linkBox.select();
    note.textContent = tr('The browser will not let the page copy it. It is selected for you.');
  }
}

async function sendLink() {
  try {
    await navigator.share({ title: sharedGame.textContent ?? '', url: linkBox.value });
  } catch (error) {
    if (isCancelled(error)) return;
    note.textContent = tr('The browser could not send it. Copy it instead.');
  }
}

/**
 * @param {NamedBytes | null} file
 * @param {HTMLElement} status
 */
function save(file, status) {
  status.textContent = file
    ? tr('Downloading {name}.', { name: file.name })
    : tr('That game is no longer here.');
  if (file) download(file);
}

/** @param {NamedBytes | null} recording */
async function sendRecording(recording) {
  if (!recording) return save(null, fileNote);
  try {
    await navigator.share({ files: [asTextFile(recording)] });
  } catch (error) {
    if (!isCancelled(error)) save(recording, fileNote);
  }
}

/** @param {boolean} isLarge */
const enlarge = (isLarge) => qrButton.setAttribute('aria-pressed', String(isLarge));

/** @param {ShareDetails} details */
function showLink({ link, linkNote, hasQrCode, qrNote: whyNoCode, linkOpensAnywhere }) {
  linkBox.value = link;
  note.textContent = linkNote;
  linkBox.disabled = copyButton.disabled = link === '';
  sendButton.hidden = !linkOpensAnywhere || navigator.share === undefined;
  qrNote.textContent = whyNoCode;
  qrButton.hidden = !hasQrCode;
  enlarge(false);
  if (hasQrCode) qrImage.src = qrCodeOf(link);
}

/**
 * Puts first the way that will open for whoever gets it, and returns its button.
 * @param {ShareDetails} details
 */
function orderWays({ linkOpensAnywhere, isForTeacher }) {
  linkPart.hidden = pagePart.hidden = isForTeacher;
  pageNote.textContent = tr('One file to send, which opens straight into this in a browser.');
  copyButton.classList.toggle('chief', linkOpensAnywhere);
  pageButton.classList.toggle('chief', !linkOpensAnywhere);
  privacy.after(linkOpensAnywhere ? linkPart : pagePart);
  return linkOpensAnywhere ? copyButton : pageButton;
}

/**
 * Returns its main button.
 * @param {ShareDetails} details
 */
function showRecording({ hasRecording, isForTeacher }) {
  recordingPart.hidden = !hasRecording;
  teacherNote.hidden = !isForTeacher;
  sendRecordingButton.hidden = !canSendFiles();
  fileNote.textContent = '';
  const chief = sendRecordingButton.hidden ? downloadButton : sendRecordingButton;
  chief.classList.toggle('chief', isForTeacher);
  return chief;
}

/** @param {Arcade} arcade */
export function showShareDialog(arcade) {
  const details = arcade.page.shareDetails(location.href);
  if (!details) return;
  sharedGame.textContent = details.name;
  privacy.textContent = details.privacy;
  privacy.hidden = details.privacy === '';
  showLink(details);
  const recordingButton = showRecording(details);
  copyButton.onclick = copyLink;
  sendButton.onclick = sendLink;
  qrButton.onclick = () => enlarge(qrButton.getAttribute('aria-pressed') !== 'true');
  pageButton.onclick = () =>
    builtPage().then((page) => save(arcade.page.savedPage(page), pageNote));
  sendRecordingButton.onclick = () => sendRecording(arcade.page.recording());
  downloadButton.onclick = () => save(arcade.page.recording(), fileNote);
  const first = orderWays(details);
  showDialog(arcade, dialog, details.isForTeacher ? recordingButton : first);
}
