// Playing in the browser: by keys, touch and gamepad, and what the page does around the game.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { fromBase64 } from '../../src/web/page/base64.js';
import { GAMES, PAGE, Player, until } from './browser.js';
import { PHONE, browserTest, desktop } from './fixture.js';

/** @param {Player} player */
const picture = (player) =>
  player.page.locator('canvas').evaluate((/** @type {HTMLCanvasElement} */ c) => c.toDataURL());

test('the page is under 2 MB gzipped', () => {
  assert(gzipSync(readFileSync(PAGE)).length < 2_000_000);
});

test('base 64 is read where the engine has no reader of its own', () => {
  Reflect.deleteProperty(Uint8Array, 'fromBase64');
  assert.deepEqual(fromBase64('AH+A/w=='), Uint8Array.of(0, 127, 128, 255));
});

browserTest('a static host is asked for the page and nothing more', async (context) => {
  /** @type {unknown[]} */
  const asked = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(readFileSync(PAGE));
  }).unref();
  await new Promise((listening) => host.listen(0, '127.0.0.1', () => listening(host)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (host.address());
  const player = await Player.visit(context, `http://127.0.0.1:${port}/arcade/`);
  await player.start('Brick Out');
  host.close();
  assert.deepEqual(asked, ['/arcade/']);
});

for (const game of GAMES) {
  for (const rules of ['classic', 'arcade']) {
    browserTest(`${game}, ${rules}: the desktop verifies the recording`, async (context) => {
      const player = await Player.visit(context);
      await player.start(game, rules);
      await player.press('Space');
      const { tick } = await player.sees((seen) => seen.status === 'playing');
      await player.page.keyboard.down('ArrowLeft');
      await player.sees((seen) => seen.tick > tick + 60);
      const paused = await player.pause();

      const verdict = desktop('verify', (await player.download()).path);
      assert.deepEqual([verdict.verified, verdict.hash], [true, paused.hash]);
    });
  }
}

browserTest('the text box gets its own keys, and the game gets them back', async (context) => {
  const player = await Player.visit(context);
  await player.click('Paste a text');
  await player.page.keyboard.type('salt and\npaper');
  assert.equal(await player.page.getByLabel('Any text at all').inputValue(), 'salt and\npaper');
  await player.press('Escape', 'Home', 'ArrowRight');
  await player.isOn(/^Brick Out/);
});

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
