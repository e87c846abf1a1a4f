// A recording made by the page or by the desktop must verify on the other.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

import { inProject } from '../../../scripts/project.js';
import { assertDesktopVerifies, desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { GAMES, Player } from '../support/player.js';
import { scratch } from '../support/scratch.js';

const recordings = ['1.0', '2.0'].flatMap((release) => {
  const folder = inProject(`tests/releases/${release}/recordings`);
  return readdirSync(folder).map((name) => join(folder, name));
});

/** @param {import('playwright-core').BrowserContext} context */
async function visitChecker(context) {
  const player = await Player.visit(context);
  await player.click('Saved games');
  await player.click('Check a recording');
  return player;
}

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

browserTest('every released recording verifies, with the desktop’s hash', async (context) => {
  assert.notEqual(recordings.length, 0);
  const player = await visitChecker(context);
  for (const path of recordings) {
    const { summary } = await check(player, basename(path), readFileSync(path));
    assert.equal(summary.verified, true, path);
    assert.deepEqual(summary, desktop('verify', path));
  }
});

browserTest('whole runs that the desktop played have the same hashes here', async (context) => {
  const player = await visitChecker(context);
  const path = join(scratch, 'run.broadside');
  for (const [game, ...options] of [
    ['brickout', '--perks', 'shrapnel+lodestone+jolly-boat', '--players', '2'],
    ['brickout', '--perks', 'daily'],
    ['words', '--perks', 'spelling-bee+rare-letters+homeward', '--field', 'tall'],
    ['words', '--perks', 'all'],
  ]) {
    const play = ['--rules', 'run', '--seed', '4', '--autoplay', '--headless', '--record', path];
    desktop(game, ...play, ...options);
    const { summary } = await check(player, `${game} ${options[1].slice(0, 3)}`, readFileSync(path));
    assert.deepEqual([summary.verified, summary.level], [true, 8]);
    assert.deepEqual(summary, desktop('verify', path));
  }
});

browserTest('an edited recording does not verify', async (context) => {
  const player = await visitChecker(context);
  const edited = readFileSync(recordings[0], 'utf8').replace('"seed":', '"seed":1');
  const { verdict, grade, summary } = await check(player, 'edited.broadside', Buffer.from(edited));
  assert.deepEqual([grade, summary.verified], ['fail', false]);
  assert.match(verdict, /first differs at tick/);
});

browserTest('a check says in words what is amiss with a genuine recording', async (context) => {
  const player = await visitChecker(context);
  const own = inProject('tests/releases/1.0/profile/data/broadside/recordings/20261226-pirates-112.broadside');
  const whole = readFileSync(own);
  assert.equal((await check(player, 'whole', whole)).grade, 'pass');
  const half = await check(player, 'half', whole.subarray(0, -50));
  assert.equal(half.grade, 'caution');
  assert.match(half.verdict, /unfinished.*cut short/);
});

browserTest('a dropped recording is replayed', async (context) => {
  const player = await Player.visit(context);
  await player.dropFile('game.broadside', readFileSync(recordings[0]));
  await player.reaches('Replay');
});

for (const game of GAMES) {
  for (const rules of ['classic', 'arcade']) {
    browserTest(`${game}, ${rules}: the desktop verifies the recording`, async (context) => {
      const player = await Player.visit(context);
      await player.start(game, rules);
      const { tick } = await player.serve();
      await player.page.keyboard.down('ArrowLeft');
      await player.sees((seen) => seen.tick > tick + 60);
      const paused = await player.pause();

      await assertDesktopVerifies(player, paused.hash);
    });
  }
}
