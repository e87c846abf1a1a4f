// The editors in the browser: by touch on a phone, over a reload, and in two tabs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { inProject } from '../../../scripts/project.js';
import { desktop } from '../support/desktop.js';
import { PHONE, browserTest } from '../support/fixture.js';
import { addressOf } from '../support/page.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

/**
 * @param {Player} player
 * @param {string} start
 */
async function startLevelSet(player, start) {
  await player.choose('Make');
  await player.choose('New level set');
  await player.choose(start);
}

/**
 * With a finger.
 * @param {Player} player
 * @param {number[][]} places each across and down the field, from 0 to 1
 */
async function drag(player, ...places) {
  const box = await player.control('The field').boundingBox();
  assert(box);
  const screen = await player.page.context().newCDPSession(player.page);
  for (const [step, [across, down]] of places.entries()) {
    const touchPoints = [{ x: box.x + across * box.width, y: box.y + down * box.height }];
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/**
 * Along one row.
 * @param {Player} player
 * @param {number} row from 0
 * @param {number[]} columns
 */
const paint = (player, row, ...columns) =>
  drag(player, ...columns.map((column) => [(column + 0.5) / 14, (row + 0.5) / 18]));

/**
 * From the editor and back, the bricks of each level as the desktop counts them.
 * @param {Player} player
 */
async function exportedBricks(player) {
  await player.choose('Save');
  const file = await player.downloadBy('Export the file');
  const { levels } = desktop('inspect', 'levels', await file.path());
  await player.choose('Back');
  return levels.map((/** @type {{bricks: number}} */ level) => level.bricks);
}

browserTest(
  'a level is painted by touch, outlasts a reload, and is played by a friend',
  async (context) => {
    const player = await Player.visit(context);
    await startLevelSet(player, 'Nothing');
    await paint(player, 2, 1, 6, 10);
    await player.page.getByText(/^About \d/).waitFor({ state: 'attached' });
    await player.tap('Try it');
    await player.reaches('Trial');
    await player.tap('Back to the editor');

    await player.reload();
    await player.choose('Make');
    await player.choose('My levels');
    assert.deepEqual(await exportedBricks(player), [10]);
    await player.choose('Save');
    await player.choose('Save');
    const { link } = await player.share();

    const elsewhere = await context.browser()?.newContext();
    assert(elsewhere);
    const friend = await Player.visit(elsewhere, addressOf(link));
    assert.equal((await friend.sees((game) => game?.game === 'brickout')).remaining, 10);
    await elsewhere.close();
  },
  PHONE,
);

browserTest('a level starts from a picture, or from a word in any script', async (context) => {
  const player = await Player.visit(context);
  await player.choose('Make');
  await player.choose('New level set');
  await player.pickFile('torn.png', Buffer.from('\x89PNG and no more', 'latin1'), 'A picture');
  await player.hears('not a readable picture');
  await player.dropFile('ships.png', readFileSync(inProject('docs/images/pirates.png')));
  await player.reaches('Editor: My levels');

  await player.choose('Levels');
  await player.choose('Add a level');
  await player.choose('A word');
  await player.control('Word', 'textbox').fill('Я');
  await player.choose('Done');
  const [picture, letter] = await exportedBricks(player);
  assert(picture > 20 && letter > 30 && letter < 150, `${picture} and ${letter} bricks`);

  await player.press('Control+z');
  assert.deepEqual(await exportedBricks(player), [picture]);
});

browserTest(
  'a draft follows what another tab paints',
  async (context) => {
    const first = await Player.visit(context);
    await startLevelSet(first, 'Nothing');
    await paint(first, 0, 0, 2);
    const second = await Player.visit(context);
    await second.choose('Make');
    await second.choose('My levels');
    await paint(second, 1, 0, 3);
    await first.page.bringToFront();
    await until(
      () => exportedBricks(first),
      ([bricks]) => bricks === 7,
    );
  },
  PHONE,
);

browserTest(
  'a ship is launched and moved by touch, and its fleet is saved by a key',
  async (context) => {
    const player = await Player.visit(context);
    for (const name of ['Make', 'New fleet', 'Nothing']) await player.choose(name);
    await player.tap('Brig');
    await drag(player, [0.25, 0.72], [0.4, 0.8], [0.5, 1.2]);
    await player.reads('Lane', '570');
    await player.tap('Skiff');
    await player.press('Control+z', 'Control+z');
    await player.reads('Lane', '470');
    await player.press('Control+y', 'Control+y', 'Control+s');
    await player.hears('It is saved as');

    await player.reload();
    for (const name of ['Make', 'My fleet', 'Save', 'Play it from the start']) {
      await player.choose(name);
    }
    assert.equal((await player.sees((game) => game.game === 'pirates')).remaining, 4);
  },
  PHONE,
);
