// The page and the desktop must paint the same picture.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { GAMES, Player } from '../support/player.js';
import { scratch } from '../support/scratch.js';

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
        await player.serve();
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
