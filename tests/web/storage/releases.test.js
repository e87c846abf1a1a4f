// What the first release's page stored and shared still opens, and plays on.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { inProject } from '../../../scripts/project.js';
import { desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { PAGE } from '../support/page.js';
import { Player } from '../support/player.js';

/** @param {string} name */
const released = (name) => readFileSync(inProject(`tests/releases/1.0/${name}`), 'utf8');

/**
 * Makes the database as that release did. It runs in the page.
 * @param {any} stored
 */
async function restore({ version, changes, localStorage: unsaved }) {
  const request = indexedDB.open('broadside', version);
  request.onupgradeneeded = () => {
    const log = request.result.createObjectStore('changes', { autoIncrement: true });
    log.createIndex('path', 'path');
    log.createIndex('turn', ['path', 'turn'], { unique: true });
    for (const { key, bytes, ...change } of changes) {
      log.add({ ...change, bytes: new TextEncoder().encode(bytes) }, key);
    }
  };
  await new Promise((opened) => (request.onsuccess = opened));
  request.result.close();
  Object.assign(localStorage, unsaved);
}

browserTest('every link starts the game that it did, under the rules that it did', async (context) => {
  const player = await Player.visit(context);
  for (const line of released('links.jsonl').trim().split('\n')) {
    const { name, link, setup } = JSON.parse(line);
    await player.page.goto(PAGE.href + new URL(link).hash);
    await player.sees((game) => game.seed === setup.seed);
    await player.press('Space');
    await player.sees((game) => game.status === 'playing');
    const { path, text } = await player.download();
    const header = JSON.parse(text.split('\n')[0]);
    for (const key of Object.keys(setup)) assert.deepEqual(header[key], setup[key], `${name} ${key}`);
    assert.equal(desktop('verify', path).verified, true, name);
  }
});

browserTest('the stored log gives back the settings, the score and the game left', async (context) => {
  const stored = JSON.parse(released('browser-storage.json'));
  // Any other file has the page's origin, and leaves the database alone.
  const blank = await context.newPage();
  await blank.goto(new URL('../../../README.md', import.meta.url).href);
  await blank.evaluate(restore, stored);

  const player = await Player.visit(context);
  await player.choose('Settings');
  await player.reads('Volume', '50%');
  await player.press('Escape');
  await player.choose('Best scores');
  await player.choose('Watch');
  await player.reaches('Replay');

  await player.reload();
  const { tick, hash } = await player.resume();
  assert.deepEqual({ tick, hash }, stored.left);
  await player.press('Enter');
  await player.sees((game) => game.tick > tick + 20);
  const later = await player.pause();
  const verdict = desktop('verify', (await player.download()).path);
  assert.deepEqual([verdict.verified, verdict.hash], [true, later.hash]);
});

browserTest('a half-played recording of each game is taken over and played on', async (context) => {
  const player = await Player.visit(context);
  for (const name of ['words-arcade-bonuses', 'brickout-arcade-kids-bonuses', 'pirates-classic-half']) {
    const text = released(`recordings/${name}.broadside`);
    const left = JSON.parse(text.trim().split('\n').at(-1) ?? '').summary;
    await player.dropFile(`${name}.broadside`, text);
    await player.reaches('Replay');
    const timeline = await player.control('Timeline', 'slider').boundingBox();
    assert(timeline);
    const { mouse } = player.page;
    await mouse.move(timeline.x + timeline.width / 2, timeline.y + timeline.height / 2);
    await mouse.down();
    await mouse.move(timeline.x + timeline.width + 9, timeline.y);
    await mouse.up();
    await player.choose('Take over from here');
    await player.sees((game) => game.hash === left.hash);
    await player.press('Enter');
    await player.sees((game) => game.tick > left.tick + 20);
    assert.equal(desktop('verify', (await player.download()).path).verified, true, name);
  }
});
