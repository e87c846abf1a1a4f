// The browser and the desktop must agree: on recordings, and on the words of a text.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

import { Player, inProject } from './browser.js';
import { browserTest, desktop } from './fixture.js';

const TEXTS = {
  Latin: 'The naïve cafe\u0301 owner, Søren, didn’t sell 24 crêpes in İzmir\nStraße, Đà Nẵng',
  Cyrillic: 'Старый маяк светит всю ночь, а ёжик спит.\nЇжак п’є чай біля моря',
  Arabic: 'تُبْحِرُ السفينةُ في الليل نحو الميناء ٢٤\nوالقمر يضيء البحر الهادئ',
  Devanagari: 'समुद्र के किनारे छापाख़ाना रात भर चलता है।\nक्षितिज पर स्त्री की नाव',
  Thai: 'เรือใบแล่นออกจากท่าเรือตอนกลางคืน\nโรงพิมพ์ริมทะเลยังเปิดไฟอยู่',
  Chinese: '海边的印刷厂整夜亮着灯，工人们正在排字。\n月光下有三艘帆船慢慢驶过港口',
};

const scratch = mkdtempSync(join(tmpdir(), 'broadside-'));
after(() => rmSync(scratch, { recursive: true }));

const folder = inProject('tests/releases/1.0/recordings');
const recordings = readdirSync(folder).filter((name) => name.endsWith('.broadside'));

/**
 * @param {Player} player
 * @param {string} name
 * @param {Buffer} buffer
 */
async function check({ page }, name, buffer) {
  await page
    .getByLabel('Check a recording')
    .setInputFiles({ name, mimeType: 'text/plain', buffer });
  const verdict = await page.locator('#verdict', { hasText: new RegExp(`^${name}`) }).innerText();
  const grade = await page.locator('#verdict').getAttribute('data-grade');
  const summary = JSON.parse((await page.locator('#summary').textContent()) ?? '');
  return { verdict, grade, summary };
}

/** The words of a recording's text, each with its length and score unless it is plain ASCII. */
const contentOf = (/** @type {string} */ recording) => JSON.parse(recording.split('\n')[0]).content;

browserTest('every released recording verifies, with the desktop’s hash', async (context) => {
  assert.notEqual(recordings.length, 0);
  const player = await Player.visit(context);
  await player.click('Share');
  for (const name of recordings) {
    const { summary } = await check(player, name, readFileSync(join(folder, name)));
    assert.equal(summary.verified, true, name);
    assert.deepEqual(summary, desktop('verify', join(folder, name)));
  }
});

browserTest('an edited recording does not verify', async (context) => {
  const player = await Player.visit(context);
  await player.click('Share');
  const edited = readFileSync(join(folder, recordings[0]), 'utf8').replace('"seed":', '"seed":1');
  const { verdict, grade, summary } = await check(player, 'edited.broadside', Buffer.from(edited));
  assert.deepEqual([grade, summary.verified], ['fail', false]);
  assert.match(verdict, /first differs at tick/);
});

browserTest('a check says in words what is amiss with a genuine recording', async (context) => {
  const player = await Player.visit(context);
  await player.click('Share');
  const own = join(folder, '../profile/data/broadside/recordings/20261226-pirates-112.broadside');
  const whole = readFileSync(own);
  assert.equal((await check(player, 'whole', whole)).grade, 'pass');
  const half = await check(player, 'half', whole.subarray(0, -50));
  assert.equal(half.grade, 'caution');
  assert.match(half.verdict, /unfinished.*cut short/);
});

browserTest('a dropped recording is replayed', async (context) => {
  const player = await Player.visit(context);
  const dataTransfer = await player.page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'game.broadside'));
      return data;
    },
    readFileSync(join(folder, recordings[0]), 'utf8'),
  );
  await player.page.dispatchEvent('canvas', 'drop', { dataTransfer });
  await player.hears(/^Replay/);
});

browserTest(
  'texts in six scripts give the desktop’s words, lengths and scores',
  async (context) => {
    const player = await Player.visit(context);
    for (const [script, text] of Object.entries(TEXTS)) {
      const [file, recording] = [join(scratch, script), join(scratch, `${script}.broadside`)];
      writeFileSync(file, text);
      const play = ['--rules', 'arcade', '--headless', '--ticks', '0', '--record', recording];
      desktop('words', file, ...play);

      const { bricks } = await player.playText(text);
      assert.equal(bricks.length, desktop('inspect', 'words', file, '--words', 'all').words, script);
      const { text: here } = await player.download();
      assert.equal(contentOf(here), contentOf(readFileSync(recording, 'utf8')));
    }
  },
);

