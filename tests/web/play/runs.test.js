// A run on a phone: a choice that outlasts a reload, and is made by touch.

import assert from 'node:assert/strict';

import { assertDesktopVerifies } from '../support/desktop.js';
import { PHONE, browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';

/**
 * Follows the ball with the pointer, and serves, until perks are on offer.
 * @param {Player} player
 */
async function clearABoard(player) {
  for (;;) {
    const game = await player.observe();
    assert.notEqual(game.status, 'lost');
    if (game.choices.length > 0) return game;
    const { x, y } = await player.place(game.balls[0].x, 450);
    await player.page.mouse.move(x, y);
    if (game.status === 'ready' && game.level === 1) await player.press('Space');
  }
}

browserTest(
  'a perk is still on offer after a reload, and a tap takes it',
  async (context) => {
    const player = await Player.visit(context);
    await player.enterText('Extraordinarily');
    await player.reaches('Word Breaker');
    await player.tap('Run', 'switch');
    await player.tap('Play');
    await player.sees((game) => game.rules === 'run');
    const { choices, offered } = await clearABoard(player);
    await player.pause();

    await player.reload();
    assert.deepEqual((await player.resume()).choices, choices);
    await player.tap('Resume');
    const { tick } = await player.observe();
    await player.sees((game) => game.tick > tick + 120);
    await player.tap(`${choices[1].label} · .*`);
    const chosen = await player.sees((game) => game.perks.length === 1);
    assert.deepEqual([chosen.perks, chosen.status], [[offered[1]], 'ready']);

    const { hash } = await player.pause();
    await assertDesktopVerifies(player, hash);
  },
  { ...PHONE, reducedMotion: 'reduce' },
);

browserTest(
  "a daily run's result goes onto the clipboard",
  async (context) => {
    const player = await Player.visit(context);
    await player.tap('Brick Out');
    await player.tap('Run', 'switch');
    await player.tap('Daily run');
    let game = await player.sees((seen) => seen.rules === 'run');
    for (; game.status !== 'lost'; game = await player.observe()) {
      const { x, y } = await player.place(game.balls[0]?.x < 400 ? 780 : 20, 450);
      await player.page.mouse.move(x, y);
      if (game.status === 'ready') await player.press('Space');
    }
    // The ending ignores input for a moment.
    await player.page.waitForTimeout(1500);
    await player.tap('Copy the result');
    await player.hears(/Your result is copied/);
    const copied = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^Broadside: Brick Out\n./);
  },
  { ...PHONE, reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] },
);
