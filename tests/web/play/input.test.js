// Keys, the mouse and a gamepad in play, and what pauses a game or starts its sound.

import assert from 'node:assert/strict';

import { browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

browserTest('the text box gets its own keys, and the game gets them back', async (context) => {
  const player = await Player.visit(context);
  await player.click('Paste a text or link');
  await player.page.keyboard.type('salt and\npaper');
  assert.equal(await player.page.getByLabel('Any text at all').inputValue(), 'salt and\npaper');
  await player.press('Escape', 'Home', 'ArrowRight');
  await player.isOn(/^Brick Out/);
});

browserTest('a right click pauses', async (context) => {
  const player = await Player.visit(context);
  await player.start('Brick Out');
  await player.page.mouse.click(400, 300, { button: 'right' });
  await player.reaches('Paused');
});

browserTest('a hidden page pauses, and lets go of the keys', async (context) => {
  const player = await Player.visit(context);
  const { paddle } = await player.start('Brick Out');
  await player.page.keyboard.down('ArrowLeft');
  await player.sees((game) => game.paddle[0] < paddle[0]);
  await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await player.hears('Paused');
  const paused = await player.observe();

  await player.press('Enter');
  const later = await player.sees((game) => game.tick > paused.tick + 30);
  assert.deepEqual(later.paddle, paused.paddle);
});

browserTest('sound starts with the first input', async (context) => {
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const isLoud = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      Object.assign(globalThis, { heard: isLoud && this.context.state });
      start.call(this);
    };
  });
  const player = await Player.visit(context);
  await until(
    async () => {
      await player.press('ArrowRight', 'ArrowLeft');
      return player.page.evaluate('globalThis.heard');
    },
    (state) => state === 'running',
  );
});

browserTest('a gamepad works once plugged in, and pulling it out pauses', async (context) => {
  const player = await Player.visit(context);
  const { paddle } = await player.start('Brick Out');
  /** @param {string} type @param {string} mapping */
  const plug = (type, mapping) =>
    player.page.evaluate(
      ([name, kind]) => {
        const gamepad = { mapping: kind, buttons: [{ pressed: true }], axes: [1, 0] };
        Object.assign(navigator, { getGamepads: () => [null, gamepad] });
        dispatchEvent(Object.assign(new Event(name), { gamepad }));
      },
      [type, mapping],
    );
  await plug('gamepadconnected', '');
  await player.hears('does not know the buttons');
  assert.deepEqual((await player.observe()).paddle, paddle);

  await plug('gamepadconnected', 'standard');
  await player.sees((game) => game.status === 'playing' && game.paddle[0] > paddle[0]);
  await plug('gamepaddisconnected', 'standard');
  await player.reaches('Paused');
});
