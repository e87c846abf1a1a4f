// The browser and the desktop must agree: on recordings, on the words of a text, and on pictures.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

import { GAMES, Player, inProject } from './browser.js';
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
async function check(player, name, buffer) {
  const { page } = player;
  await player.pickFile(name, buffer, 'Choose a recording');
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
  await player.click('Saved games');
  await player.click('Check a recording');
  for (const name of recordings) {
    const { summary } = await check(player, name, readFileSync(join(folder, name)));
    assert.equal(summary.verified, true, name);
    assert.deepEqual(summary, desktop('verify', join(folder, name)));
  }
});

browserTest('whole runs that the desktop played have the same hashes here', async (context) => {
  const player = await Player.visit(context);
  await player.click('Saved games');
  await player.click('Check a recording');
  const path = join(scratch, 'run.broadside');
  for (const [game, ...options] of [
    ['brickout', '--perks', 'shrapnel+lodestone+jolly-boat', '--players', '2'],
    ['brickout', '--perks', 'daily'],
    ['words', '--perks', 'spelling-bee+rare-letters+homeward', '--field', 'tall'],
    ['words', '--perks', 'all'],
  ]) {
    desktop(game, '--rules', 'run', '--seed', '4', '--autoplay', '--headless', '--record', path, ...options);
    const { summary } = await check(player, `${game} ${options[1].slice(0, 3)}`, readFileSync(path));
    assert.deepEqual([summary.verified, summary.level], [true, 8]);
    assert.deepEqual(summary, desktop('verify', path));
  }
});

browserTest('an edited recording does not verify', async (context) => {
  const player = await Player.visit(context);
  await player.click('Saved games');
  await player.click('Check a recording');
  const edited = readFileSync(join(folder, recordings[0]), 'utf8').replace('"seed":', '"seed":1');
  const { verdict, grade, summary } = await check(player, 'edited.broadside', Buffer.from(edited));
  assert.deepEqual([grade, summary.verified], ['fail', false]);
  assert.match(verdict, /first differs at tick/);
});

browserTest('a check says in words what is amiss with a genuine recording', async (context) => {
  const player = await Player.visit(context);
  await player.click('Saved games');
  await player.click('Check a recording');
  const own = join(folder, '../profile/data/broadside/recordings/20261226-pirates-112.broadside');
  const whole = readFileSync(own);
  assert.equal((await check(player, 'whole', whole)).grade, 'pass');
  const half = await check(player, 'half', whole.subarray(0, -50));
  assert.equal(half.grade, 'caution');
  assert.match(half.verdict, /unfinished.*cut short/);
});

browserTest('a dropped recording is replayed', async (context) => {
  const player = await Player.visit(context);
  await player.dropFile('game.broadside', readFileSync(join(folder, recordings[0])));
  await player.reaches('Replay');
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


/**
 * The share of its pixels, from 0 to 1, in which the canvas plainly differs from a picture. It runs
 * in the page.
 * @param {string} png in base64
 */
async function shareThatDiffers(png) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const [ours, theirs] = [canvas, image].map((source) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy?.drawImage(source, 0, 0);
    return copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8ClampedArray();
  });
  let differing = 0;
  for (let at = 0; at < ours.length; at += 4) {
    if ([at, at + 1, at + 2].some((it) => Math.abs(ours[it] - theirs[it]) > 48)) ++differing;
  }
  return differing / (ours.length / 4);
}

for (const [width, height] of [
  [960, 720],
  [390, 720],
  [1280, 720],
]) {
  browserTest(
    `the two painters agree on each game at ${width} × ${height}`,
    async (context) => {
      await context.clock.install();
      const player = await Player.visit(context);
      for (const game of GAMES) {
        await player.start(game);
        await player.press('Space');
        await player.sees((seen) => seen.status === 'playing');
        await player.pause();
        // The field stands still for a moment after a pause, and the clock holds it there.
        const { path } = await player.download();
        const [png, size] = [join(scratch, 'desktop.png'), `${width}x${height}`];
        desktop('replay', path, '--headless', '--screenshot', png, '--size', size);
        await context.clock.pauseAt((await player.page.evaluate(() => Date.now())) + 60_000);
        await player.press('Enter');
        await context.clock.runFor(50);
        // The edges of letters differ, and only the page has a pause button.
        const share = await player.page.evaluate(shareThatDiffers, readFileSync(png, 'base64'));
        assert(share < 0.03, `${game}: ${share} of the picture differs`);
        await context.clock.resume();
        await player.pause();
        await player.choose('Back to the launcher');
      }
    },
    { viewport: { width, height } },
  );
}
