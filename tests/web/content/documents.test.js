// Documents in the page: the desktop's words, the choice of an encoding, refusals and cancelling.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { inProject } from '../../../scripts/project.js';
import { desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { headerOf } from '../support/page.js';
import { Player } from '../support/player.js';
import { scratch } from '../support/scratch.js';
import { until } from '../support/until.js';

const SUBTITLES = {
  'film.srt': '1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>Row,</i> or we drift.\r\n',
  'film.vtt': 'WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Salt &amp; paper\n',
  'film.ass':
    '[Script Info]\n[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\i1}Row\\Non\n',
};

/** @param {string} name */
const sample = (name) => readFileSync(inProject(`tests/documents/files/${name}`));

/** @param {string} recording */
function contentOf(recording) {
  const { title, content } = headerOf(recording);
  return { title, content };
}

browserTest('every format gives the desktop’s title, chapters and words', async (context) => {
  const player = await Player.visit(context);
  const names = ['epub', 'docx', 'odt', 'html', 'md', 'pdf'].map((ending) => `harbour.${ending}`);
  const files = [...names.map((name) => [name, sample(name)]), ...Object.entries(SUBTITLES)];
  for (const [name, bytes] of /** @type {[string, Buffer | string][]} */ (files)) {
    const [path, recording] = [join(scratch, name), join(scratch, 'game.broadside')];
    writeFileSync(path, bytes);
    desktop('words', path, '--rules', 'arcade', '--headless', '--ticks', '0', '--record', recording);

    await player.dropFile(name, bytes);
    await player.playWhatIsSetUp();
    const { text } = await player.download();
    assert.deepEqual(contentOf(text), contentOf(readFileSync(recording, 'utf8')), name);
  }
});

browserTest('UTF-16 is read by its mark, and other encodings are offered', async (context) => {
  const player = await Player.visit(context);
  await player.pickFile('notepad.txt', Buffer.from('\ufeffgrüne Laterne', 'utf16le'));
  assert.equal((await player.playWhatIsSetUp()).bricks[0].word, 'grüne');

  await player.dropFile('old.txt', Buffer.from('schöne Laterne', 'latin1'));
  await player.isOn(/^Western European .*, schöne Laterne$/);
  await player.press('Enter');
  assert.equal((await player.playWhatIsSetUp()).bricks[0].word, 'schöne');
});

browserTest('a bad file gets its own message, and changes nothing', async (context) => {
  const player = await Player.visit(context);
  await player.playText('salt and paper');
  const { hash } = await player.pause();
  await player.dropFile('locked.pdf', sample('locked.pdf'));
  await player.hears(/locked\.pdf: .*password/);
  await player.dropFile('half.epub', sample('harbour.epub').subarray(0, 900));
  await player.hears(/half\.epub: .*cut short/);
  assert.equal((await player.observe()).hash, hash);
});

browserTest('a long reading shows, and cancelling it ends the worker', async (context) => {
  // The worker never hears of its file, so it never answers.
  await context.addInitScript(() => {
    Worker.prototype.postMessage = () => void Object.assign(globalThis, { started: true });
    Worker.prototype.terminate = () => void Object.assign(globalThis, { ended: true });
  });
  const player = await Player.visit(context);
  await player.pickFile('harbour.epub', sample('harbour.epub'));
  await player.hears('Reading harbour.epub');
  await until(() => player.page.evaluate('globalThis.started'), Boolean);
  await player.press('Escape');
  await player.reaches('Broadside');
  assert.equal(await player.page.evaluate('globalThis.ended'), true);
});

browserTest('the picker’s own button opens the browser’s', async (context) => {
  const player = await Player.visit(context);
  await player.click('Word Breaker');
  await player.click('Text');
  await player.hears('Choose a text');
  const chooser = player.page.waitForEvent('filechooser');
  await player.click('Open a file');
  await (await chooser).setFiles(inProject('tests/documents/files/harbour.odt'));
  await player.playWhatIsSetUp();
  await player.hears('Harbour Papers');
});
