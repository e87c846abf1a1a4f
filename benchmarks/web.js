// node benchmarks/web.js
//
// Times the built page at 1280 by 720: from navigation to its first frame, and each frame of play.

import { cpus, loadavg } from 'node:os';

import { launchChromium } from '../tests/web/drivers/chromium.js';
import { GAMES, Player } from '../tests/web/support/player.js';
import { until } from '../tests/web/support/until.js';

const LOADS = 7;
const FRAMES = 600;

/** @typedef {{firstFrame: number, withImages: number, frames: number[]}} Timings */

// Runs in the page before its own script does.
function addStopwatch() {
  /** @type {Timings} */
  const timings = { firstFrame: 0, withImages: 0, frames: [] };
  let hasImages = false;
  CanvasRenderingContext2D.prototype.drawImage = new Proxy(
    CanvasRenderingContext2D.prototype.drawImage,
    {
      apply(drawImage, context, args) {
        hasImages ||= args[0] instanceof HTMLImageElement;
        return Reflect.apply(drawImage, context, args);
      },
    },
  );
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (runFrame) =>
    request((now) => {
      const start = performance.now();
      runFrame(now);
      // A canvas only notes what it is told to paint. Reading a pixel makes it do the work.
      document.querySelector('canvas')?.getContext('2d')?.getImageData(0, 0, 1, 1);
      timings.frames.push(performance.now() - start);
      timings.firstFrame ||= performance.now();
      if (hasImages) timings.withImages ||= performance.now();
    });
  Object.assign(globalThis, { timings });
}

// Runs in the page: keeps the paddle under a ball and serves, or shoots at a head every 2 s.
function playByMouse() {
  let turn = 0;
  setInterval(() => {
    const { broadside } = /** @type {any} */ (globalThis);
    const game = broadside.observe();
    const target = game.balls?.[0] ?? game.heads?.find((/** @type {any} */ head) => !head.hit);
    if (!target) return;
    const { x, y } = broadside.place(target);
    const at = { clientX: x, clientY: y };
    const clicks = game.status === 'ready' || (game.heads && ++turn % 100 === 0);
    for (const type of clicks ? ['down', 'up'] : ['move']) {
      dispatchEvent(new PointerEvent(`pointer${type}`, at));
    }
  }, 20);
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor((sorted.length - 1) * share)];
  const figures = [at(0.5), at(0.95), at(1)].map((figure) => figure.toFixed(1).padStart(9));
  console.log(name.padEnd(28) + figures.join(''));
}

const browser = await launchChromium();

/**
 * In a new profile, so that nothing is cached.
 * @param {(player: Player) => Promise<unknown>} act
 * @returns {Promise<Timings>}
 */
async function time(act) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(addStopwatch);
  const player = await Player.visit(context);
  await act(player);
  const timings = /** @type {Timings} */ (await player.page.evaluate('timings'));
  await context.close();
  return timings;
}

/** @param {Player} player */
const runFrames = ({ page }) =>
  page.evaluate(async (count) => {
    const { frames } = /** @type {any} */ (globalThis).timings;
    frames.length = 0;
    while (frames.length < count) await new Promise((wake) => setTimeout(wake, 200));
  }, FRAMES);

console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
console.log(`${'Milliseconds'.padEnd(28)}   median     95th    worst`);
const loads = [];
while (loads.length < LOADS) {
  loads.push(await time(({ page }) => until(() => page.evaluate('timings.withImages'), Boolean)));
}
report(
  'Load to first frame',
  loads.map((load) => load.firstFrame),
);
report(
  'Load to first with images',
  loads.map((load) => load.withImages),
);
report('Frame: launcher', (await time(runFrames)).frames);
for (const game of GAMES) {
  const { frames } = await time(async (player) => {
    await player.start(game);
    await player.press('Space');
    await player.page.evaluate(playByMouse);
    await runFrames(player);
  });
  report(`Frame: ${game}`, frames);
}
await browser.close();
