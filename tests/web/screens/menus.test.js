// Menus and dialogs by finger, wheel and keys, and the browser's Back.

import assert from 'node:assert/strict';

import { PHONE, browserTest } from '../support/fixture.js';
import { PAGE, addressOf } from '../support/page.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

const ELSEWHERE = new URL('../../../README.md', import.meta.url).href;

/** @param {Player} player */
const goBack = (player) => player.page.evaluate(() => history.back());

browserTest('Back closes a dialog or a screen, and leaves only from the launcher', async (context) => {
  const player = new Player(await context.newPage());
  await player.page.goto(ELSEWHERE);
  await player.page.goto(PAGE.href);
  await player.start('Brick Out');
  const { link } = await player.share();
  await player.choose('Share');
  await goBack(player);
  await player.control('Resume').waitFor();
  await goBack(player);
  await player.reaches('Broadside');

  await player.page.goto(addressOf(link));
  await player.hears('(challenge)');
  await player.page.reload();
  await player.hears('(challenge)');
  for (const title of ['Paused', 'Broadside']) {
    await goBack(player);
    await player.reaches(title);
  }
  await goBack(player);
  await player.page.waitForURL(ELSEWHERE);
});

browserTest(
  'a tap opens the picker or a dialog, on which nothing else lands',
  async (context) => {
    const player = await Player.visit(context);
    const { page } = player;
    await Promise.all([page.waitForEvent('filechooser'), player.tap('Open a file')]);
    await page.evaluate(() => {
      const clicked = /** @type {unknown[]} */ ([]);
      const dialog = document.querySelector('#paste');
      dialog?.addEventListener('click', ({ type }) => clicked.push(type));
      Object.assign(globalThis, { clicked });
    });
    await player.tap('Paste a text or link');
    await page.getByLabel('Any text at all').fill('the first text');
    assert.deepEqual(await page.evaluate('clicked'), []);

    await player.tap('Play it');
    await player.tap('Back');
    await player.tap('Paste a text or link');
    await player.control('Play it').waitFor();
    assert.equal(await page.getByLabel('Any text at all').inputValue(), '');
  },
  PHONE,
);

browserTest('the wheel scrolls a list by pixels or by lines', async (context) => {
  // Three texts are a long list only in a small window.
  const player = await Player.visit(context);
  await player.page.setViewportSize({ width: 440, height: 400 });
  await player.choose('Word Breaker');
  await player.choose('Text');
  const top = async () => (await player.control('Search', 'textbox').boundingBox())?.y ?? NaN;
  const start = await top();
  await player.page.mouse.move(200, 200);
  await player.page.mouse.wheel(0, 30);
  await until(top, (now) => now === start - 30);
  await player.page.dispatchEvent('canvas', 'wheel', { deltaY: 2, deltaMode: 1 });
  await until(top, (now) => now === start - 78);
});

browserTest('keys have their printed names, and the browser’s own get an answer', async (context) => {
  await context.addInitScript(() => {
    const keyboard = { getLayoutMap: async () => new Map([['KeyQ', 'a']]) };
    Object.defineProperty(navigator, 'keyboard', { value: keyboard });
  });
  const player = await Player.visit(context);
  await player.choose('Settings');
  await player.choose('Keys');
  for (const [key, name] of Object.entries({ ShiftLeft: 'Left Shift', Semicolon: ';' })) {
    await player.choose('Left');
    await player.press(key);
    await player.control(`Left, ${name}`).waitFor();
  }
  await player.choose('Left');
  await player.page.dispatchEvent('body', 'keydown', { code: 'KeyQ', key: 'A', shiftKey: true });
  await player.control('Left, A').waitFor();
  for (const [key, name] of Object.entries({ Control: 'Left Ctrl', Tab: 'Tab', F11: 'F11' })) {
    await player.choose('Left');
    await player.press(key);
    await player.hears(`The browser keeps ${name} for itself`);
  }
});

browserTest('Fullscreen is offered only where the browser has it, and Quit never', async (context) => {
  for (const count of [1, 0]) {
    const player = await Player.visit(context);
    assert.equal(await player.control('Quit').count(), 0);
    await player.choose('Settings');
    assert.equal(await player.control('Fullscreen', 'switch').count(), count);
    await context.addInitScript(() => Reflect.deleteProperty(Document.prototype, 'fullscreenEnabled'));
  }
});

browserTest(
  'reduced motion stays off once the player has turned it off',
  async (context) => {
    const player = await Player.visit(context);
    const isReduced = () => player.control('Reduced motion', 'switch').isChecked();
    await player.choose('Settings');
    assert.equal(await isReduced(), true);
    await player.choose('Reduced motion', 'switch');
    const second = await Player.visit(context);
    await second.choose('Settings');
    await until(
      () => second.control('Reduced motion', 'switch').isChecked(),
      (isOn) => !isOn,
    );
  },
  { reducedMotion: 'reduce' },
);
