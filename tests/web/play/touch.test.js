// Each game played by touch alone.

import assert from 'node:assert/strict';

import { PHONE, browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

browserTest(
  'Brick Out is steered by a drag below the field, and served by a tap',
  async (context) => {
    const player = await Player.visit(context);
    await player.tap('Brick Out');
    await player.tap('Play');
    const before = await player.sees((game) => game.game === 'brickout');

    const finger = await context.newCDPSession(player.page);
    const [from, to] = [await player.place(500, 800), await player.place(400, 800)];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    const moved = await player.sees((game) => before.paddle[0] - game.paddle[0] > 100);
    assert.equal(moved.status, 'ready');

    // A serve may miss every brick, and then it takes another.
    await until(
      () => player.tapField(400, 800).then(() => player.observe()),
      (game) => game.score > 0,
    );
    await player.tap('Pause');
    await player.hears('Paused');
  },
  PHONE,
);

browserTest(
  'lives are set, and Word Breaker is started, without a keyboard',
  async (context) => {
    const player = await Player.visit(context);
    await player.tap('Word Breaker');
    const lives = Number(await player.control('Lives', 'slider').getAttribute('aria-valuetext'));
    await player.tap('Lives: more');
    await player.tap('Play');
    await player.sees((game) => game.game === 'words');
    await player.tapField(400, 100);
    assert.equal((await player.sees((game) => game.status === 'playing')).lives, lives + 1);
  },
  { ...PHONE, viewport: { width: 800, height: 360 } },
);

browserTest(
  'a ship is sunk by touch',
  async (context) => {
    await context.clock.install();
    const player = await Player.visit(context);
    const { afloat } = await player.start('Ghost Pirates', 'classic');
    // With the clock stopped between taps, a slow machine cannot make the finger miss.
    await context.clock.pauseAt((await player.page.evaluate(() => Date.now())) + 60_000);

    let game = await player.observe();
    for (let round = 0; round < 100 && game.afloat === afloat; ++round) {
      const head = game.heads.find(
        (/** @type {any} */ { ship, hit, x }) => ship === 0 && !hit && x > 20 && x < 780,
      );
      if (head) await player.tapField(head.x, head.y);
      await context.clock.runFor(200);
      game = await player.observe();
    }
    assert.equal(game.afloat, afloat - 1);
  },
  PHONE,
);
