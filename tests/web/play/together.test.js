// Playing together in the browser: two fingers, two gamepads, and a round of turns.

import assert from 'node:assert/strict';

import { assertDesktopVerifies } from '../support/desktop.js';
import { PHONE, browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';

/** @param {Player} player */
async function startWithTwoPaddles(player) {
  await player.choose('Brick Out');
  await player.choose('Paddles: more');
  await player.choose('Play');
  return player.sees((game) => game.paddles.length === 2);
}

browserTest(
  'two fingers steer a paddle each, and the desktop verifies their game',
  async (context) => {
    const player = await Player.visit(context);
    const { paddles } = await startWithTwoPaddles(player);
    await player.page.getByText('Drag on the right half').waitFor({ state: 'attached' });
    const screen = await context.newCDPSession(player.page);
    /**
     * @param {'touchStart' | 'touchMove' | 'touchEnd'} type
     * @param {[id: number, x: number][]} fingers
     */
    const touch = (type, ...fingers) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([id, x]) => ({ id, x, y: 690 })),
      });

    await touch('touchStart', [1, 300]);
    await touch('touchStart', [1, 300], [2, 80]);
    await touch('touchMove', [1, 270], [2, 110]);
    const moved = await player.sees(
      (game) => game.paddles[0][0] > paddles[0][0] + 100 && game.paddles[1][0] < paddles[1][0] - 100,
    );

    // The finger that landed second goes on steering alone, and the other comes back to serve.
    await touch('touchEnd', [1, 270]);
    await touch('touchMove', [2, 80]);
    const apart = await player.sees((game) => game.paddles[0][0] < moved.paddles[0][0] - 100);
    assert.deepEqual([apart.paddles[1], apart.status], [moved.paddles[1], 'ready']);
    await touch('touchStart', [2, 80], [3, 300]);
    await touch('touchEnd', [3, 300]);
    await player.sees((game) => game.score > 0 || game.lives < apart.lives);
    await touch('touchEnd');

    const { hash } = await player.pause();
    await player.reload();
    assert.equal((await player.resume()).hash, hash);
    await assertDesktopVerifies(player, hash);
  },
  { ...PHONE, reducedMotion: 'reduce' },
);

browserTest('two gamepads steer a paddle each', async (context) => {
  const player = await Player.visit(context);
  const { paddles } = await startWithTwoPaddles(player);
  await player.page.evaluate(() => {
    const pads = [-1, 1].map((x, index) => ({ index, mapping: 'standard', buttons: [], axes: [x] }));
    Object.assign(navigator, { getGamepads: () => pads });
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pads[0] }));
  });
  await player.sees(
    (game) => game.paddles[0][0] < paddles[0][0] && game.paddles[1][0] > paddles[1][0],
  );
});

browserTest(
  'a round of turns goes on after a reload, and another tab follows it',
  async (context) => {
    const player = await Player.visit(context);
    await player.tap('Brick Out');
    await player.tap('Take turns');
    await player.control('Player 1', 'textbox').fill('<b>Ann');
    await player.control('Player 2', 'textbox').fill('Bo');
    await player.tap('Start the round');
    await player.tap('Start');
    const { seed } = await player.sees((game) => game.status === 'ready');
    await player.tapField(400, 560);
    await player.sees((game) => game.score > 0 || game.tick > 1200);
    const { hash } = await player.pause();

    await player.reload();
    await player.tap('Continue');
    await player.tap('Continue');
    await player.reaches('Paused');
    assert.equal((await player.observe()).hash, hash);
    await player.choose('End this turn');
    await player.choose('Yes, end this turn');
    await player.page.getByText('<b>Ann leads with').waitFor({ state: 'attached' });
    await player.choose('Next player');

    const other = await Player.visit(context);
    await other.choose('Continue');
    await other.choose('Start');
    assert.equal((await other.pause()).seed, seed);
    await other.choose('End this turn');
    await other.choose('Yes, end this turn');
    await player.page.bringToFront();
    await player.control('Play again').waitFor({ state: 'attached' });
  },
  PHONE,
);
