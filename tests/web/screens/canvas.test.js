// The canvas: its size and safe area, reduced motion, and painting only what changed.

import assert from 'node:assert/strict';

import { PHONE, browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

/** @param {Player} player */
const picture = (player) =>
  player.page.locator('canvas').evaluate((/** @type {HTMLCanvasElement} */ c) => c.toDataURL());

browserTest(
  'the canvas fills the screen at its density, and a turn leaves the game alone',
  async (context) => {
    const player = await Player.visit(context);
    await player.start('Brick Out');
    await player.press('Space');
    const { hash } = await player.pause();
    for (const [width, height] of [
      [720, 390],
      [390, 720],
    ]) {
      await player.page.setViewportSize({ width, height });
      await until(
        () =>
          player.page.locator('canvas').evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
            const box = canvas.getBoundingClientRect();
            return [box.x, box.y, box.width, box.height, canvas.width, canvas.height];
          }),
        (sizes) => String(sizes) === String([0, 0, width, height, 2 * width, 2 * height]),
      );
      const [from, to] = [await player.place(0, 0), await player.place(800, 600)];
      assert(from.x >= 0 && from.y >= 0 && to.x <= width && to.y <= height);
      assert(Math.abs(to.x - from.x - Math.min(width, (height * 4) / 3)) < 2);
    }
    assert.equal((await player.observe()).hash, hash);
  },
  PHONE,
);

browserTest(
  'buttons keep clear of a notch and a home bar',
  async (context) => {
    const player = await Player.visit(context);
    const insets = { top: 47, bottom: 34 };
    const devTools = await context.newCDPSession(player.page);
    await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await player.tap('Brick Out');
    await player.reaches('Brick Out');
    const [back, play] = await Promise.all(
      ['Back', 'Play'].map((name) => player.control(name).boundingBox()),
    );
    assert(back && back.y >= insets.top);
    assert(play && play.y + play.height <= PHONE.viewport.height - insets.bottom);
  },
  PHONE,
);

for (const reducedMotion of /** @type {const} */ (['reduce', 'no-preference'])) {
  browserTest(
    `the launcher follows prefers-reduced-motion: ${reducedMotion}`,
    async (context) => {
      await context.clock.install();
      const player = await Player.visit(context);
      const staysStill = async () => {
        const before = await picture(player);
        await context.clock.runFor(200);
        return before === (await picture(player));
      };
      // Images that open late change even a still picture, but not three times running.
      await until(
        async () => [await staysStill(), await staysStill(), await staysStill()],
        (stills) => stills.every((isStill) => isStill === (reducedMotion === 'reduce')),
      );
    },
    { reducedMotion },
  );
}

browserTest(
  'painting only what changed gives the picture that painting all does',
  async (context) => {
    const player = await Player.visit(context);
    await player.start('Word Breaker');
    await player.press('Space');
    await player.sees((game) => game.score > 0);
    await player.pause();

    const most = await player.page
      .locator('canvas')
      .evaluate(async (/** @type {HTMLCanvasElement} */ c) => {
        const read = () => {
          const copy = new OffscreenCanvas(c.width, c.height).getContext('2d');
          copy?.drawImage(c, 0, 0);
          return copy?.getImageData(0, 0, c.width, c.height).data ?? new Uint8ClampedArray();
        };
        const patched = read();
        c.dispatchEvent(new Event('contextrestored'));
        await new Promise(requestAnimationFrame);
        return read().reduce(
          (worst, value, at) => Math.max(worst, Math.abs(value - patched[at])),
          0,
        );
      });
    // A curve that is clipped is smoothed a little differently.
    assert(most < 48, `a channel differs by ${most}`);
  },
);
