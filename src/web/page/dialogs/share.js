// The ways out for a game: its challenge link and its recording.

import { element } from '../elements.js';
import { showDialog } from './dialog.js';
import { writeLink } from './link.js';

/** @import { Arcade } from '../arcade.js' */

const dialog = element('share', HTMLDialogElement);
const sharedGame = element('shared-game', HTMLElement);
const privacy = element('privacy', HTMLElement);
const linkBox = element('link', HTMLInputElement);
const copyButton = element('copy', HTMLButtonElement);
const sendButton = element('send', HTMLButtonElement);
const note = element('link-note', HTMLElement);
const downloadButton = element('download', HTMLButtonElement);

const TOO_LONG =
  'This text or level set is too long for a link. Play a shorter one, or send the recording.';
const LOCAL =
  'This page is a file on your device, so your friend must paste the link into their own copy.';
const READY = 'Whoever opens it gets the same game, from the same start.';

const isLocal = location.protocol === 'file:';

/** @param {import('core').Challenge} challenge */
function nameOf({ game, rules, title, toBeat }) {
  const name = [game, title, `${rules} rules`].filter(Boolean).join(' · ');
  return toBeat ? `${name} · ${toBeat} to beat` : name;
}

/** @param {import('core').Challenge} challenge */
function showGame(challenge) {
  const { ownContent, hasRecording } = challenge;
  sharedGame.textContent = nameOf(challenge);
  privacy.hidden = !ownContent;
  privacy.textContent = hasRecording
    ? `The link and the recording hold your ${ownContent} and its name. Whoever has either can read it.`
    : `The link holds your ${ownContent} and its name. Whoever has it can read it.`;
  downloadButton.hidden = !hasRecording;
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(linkBox.value);
    note.textContent = 'Copied.';
  } catch {
    linkBox.focus();
    linkBox.select();
    note.textContent = 'The browser will not let the page copy it. It is selected for you.';
  }
}

async function sendLink() {
  try {
    await navigator.share({ title: sharedGame.textContent ?? '', url: linkBox.value });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!isCancelled) note.textContent = 'The browser could not send it. Copy it instead.';
  }
}

/** @param {Arcade} arcade */
function download(arcade) {
  const recording = arcade.page.recording();
  note.textContent = recording ? `Downloading ${recording.name}.` : 'That game is no longer here.';
  if (!recording) return;
  const anchor = document.createElement('a');
  anchor.download = recording.name;
  // Without this type, some browsers add ".txt" to the name.
  const file = new Blob([recording.bytes], { type: 'application/octet-stream' });
  anchor.href = URL.createObjectURL(file);
  anchor.click();
  dialog.addEventListener('close', () => URL.revokeObjectURL(anchor.href), { once: true });
}

/** @param {Arcade} arcade */
export async function showShareDialog(arcade) {
  const challenge = arcade.page.challenge();
  if (!challenge) return;
  showGame(challenge);
  linkBox.value = note.textContent = '';
  linkBox.disabled = copyButton.disabled = sendButton.disabled = false;
  sendButton.hidden = isLocal || navigator.share === undefined;
  copyButton.onclick = copyLink;
  sendButton.onclick = sendLink;
  downloadButton.onclick = () => download(arcade);
  showDialog(arcade, dialog, copyButton);

  const link = await writeLink(challenge.json);
  linkBox.value = link ?? '';
  note.textContent = link ? (isLocal ? LOCAL : READY) : TOO_LONG;
  if (link) return;
  linkBox.disabled = copyButton.disabled = sendButton.disabled = true;
  dialog.querySelector('button')?.focus();
}
