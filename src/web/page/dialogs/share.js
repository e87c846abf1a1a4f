// The ways out for a game: its challenge link and its recording; and checking a friend's.

import { element } from '../elements.js';
import { writeLink } from './link.js';

/** @import { Arcade } from '../arcade.js' */

export const shareDialog = element('share', HTMLDialogElement);
const sharedGame = element('shared-game', HTMLElement);
const privacy = element('privacy', HTMLElement);
const linkBox = element('link', HTMLInputElement);
const copyButton = element('copy', HTMLButtonElement);
const linkNote = element('link-note', HTMLElement);
const downloadButton = element('download', HTMLButtonElement);
const checker = element('checker', HTMLInputElement);
const verdict = element('verdict', HTMLElement);
const details = element('details', HTMLElement);
const summary = element('summary', HTMLElement);

const NO_GAME = 'There is no game on screen. Play one or watch one, then come back.';
const TOO_LONG =
  'This text or level set is too long for a link. Play a shorter one, or send the recording.';
const LOCAL =
  'This page is a file on your device, so your friend must paste the link into their own copy.';
const READY = 'Whoever opens it gets the same game, from the same start.';

/** @param {import('core').Challenge} challenge */
function nameOf({ game, rules, title, toBeat }) {
  const name = [game, title, `${rules} rules`].filter(Boolean).join(' · ');
  return toBeat ? `${name} · ${toBeat} to beat` : name;
}

/** @param {import('core').Challenge | null} challenge */
function showGame(challenge) {
  sharedGame.textContent = challenge ? nameOf(challenge) : '';
  privacy.hidden = !challenge?.ownContent;
  privacy.textContent = challenge?.ownContent
    ? `The link and the recording hold your ${challenge.ownContent} and its name. ` +
      'Whoever has either can read it.'
    : '';
  downloadButton.disabled = !challenge?.hasRecording;
}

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

/** @param {Arcade} arcade */
export async function showLink(arcade) {
  linkBox.value = linkNote.textContent = '';
  showVerdict('');
  const challenge = arcade.page.challenge();
  showGame(challenge);
  const link = challenge && (await writeLink(challenge.json));
  linkBox.value = link ?? '';
  linkBox.disabled = copyButton.disabled = !link;
  if (link) linkNote.textContent = location.protocol === 'file:' ? LOCAL : READY;
  else linkNote.textContent = challenge ? TOO_LONG : NO_GAME;
}

async function copyLink() {
  linkBox.select();
  try {
    await navigator.clipboard.writeText(linkBox.value);
    linkNote.textContent = 'Copied.';
  } catch {
    linkNote.textContent = 'The browser will not let the page copy it. It is selected for you.';
  }
}

/** @param {Arcade} arcade */
function download(arcade) {
  const recording = arcade.page.recording();
  showVerdict(recording ? `Downloading ${recording.name}.` : NO_GAME);
  if (!recording) return;
  const anchor = document.createElement('a');
  anchor.download = recording.name;
  // Without this type, some browsers add ".txt" to the name.
  const file = new Blob([recording.bytes], { type: 'application/octet-stream' });
  anchor.href = URL.createObjectURL(file);
  anchor.click();
  shareDialog.addEventListener('close', () => URL.revokeObjectURL(anchor.href), { once: true });
}

/**
 * @param {Arcade} arcade
 * @param {File} file
 */
async function check(arcade, file) {
  showVerdict('Checking…');
  try {
    const { words, grade, json } = arcade.page.verify(file.name, await arcade.read(file));
    showVerdict(words, grade, json);
  } catch {
    showVerdict('That file cannot be read.', 'fail');
  }
}

/** @param {Arcade} arcade */
export function offerSharing(arcade) {
  copyButton.addEventListener('click', copyLink);
  downloadButton.addEventListener('click', () => download(arcade));
  checker.addEventListener('change', () => {
    if (checker.files?.length) check(arcade, checker.files[0]);
    checker.value = '';
  });
}
