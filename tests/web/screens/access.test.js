// The page as a screen reader has it.

import assert from 'node:assert/strict';

import { seriousViolations } from '../support/axe.js';
import { PHONE, browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

/**
 * Also fails on a small target in a dialog. The shell's own tests measure those on the canvas.
 * @param {Player} player
 */
async function audit({ page }) {
  const faults = await seriousViolations(page);
  const small = await page
    .locator('dialog[open] :is(button, input, textarea, summary):visible')
    .evaluateAll((targets) =>
      targets
        .filter((it) => Math.min(it.clientWidth, it.clientHeight) + 2 * it.clientTop < 44)
        .map((it) => it.outerHTML),
    );
  assert.deepEqual([...faults, ...small], [], await page.title());
}

browserTest(
  'axe-core finds no serious fault in any menu or dialog',
  async (context) => {
    const player = await Player.visit(context);
    /** @param {string[]} names */
    const visit = async (...names) => {
      for (const name of names) {
        await player.choose(name);
        if (name !== 'Back' && name !== 'Close') await audit(player);
      }
    };
    await audit(player);
    await visit('Paste a text or link', 'Close', 'Settings', 'Keys', 'Back', 'Back');
    await visit('Brick Out', 'Level', 'Back', 'Back', 'Ghost Pirates', 'Back');
    await visit('Word Breaker', 'Text', 'Back', 'Back');

    await player.dropFile('old.txt', Buffer.from('schöne Laterne '.repeat(150), 'latin1'));
    await player.isOn(/Western European/);
    await audit(player);
    await player.press('Enter');
    await visit('Lives: less', 'Lives: less', 'Play');
    await player.serve();
    await visit('Pause', 'How to play', 'Back', 'Share', 'Close', 'Resume');
    await player.page.keyboard.down('ArrowLeft');
    await player.sees((game) => game.status === 'lost');
    await player.page.keyboard.up('ArrowLeft');
    await player.control('Launcher').waitFor();
    await audit(player);

    await visit('Launcher', 'Best scores', 'Back', 'Saved games', 'Watch', 'Back', 'Check a recording');
    await player.pickFile('notes.txt', 'salt', 'Choose a recording');
    await player.page.getByText('it is not a recording').waitFor();
    await audit(player);
  },
  PHONE,
);

browserTest('a game is worked from the launcher to its pause by roles and names', async (context) => {
  const player = await Player.visit(context);
  const { page } = player;
  await player.choose('Word Breaker');
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  assert.equal(await player.control('Arcade', 'switch').getAttribute('aria-checked'), 'true');
  await player.control('Lives', 'slider').press('ArrowRight');
  await player.isOn(/^Lives 4$/);
  await player.choose('Play');
  assert.equal((await player.observe()).lives, 4);
  await player.hears('Space');
  await player.isOn(/^The game/);

  await player.serve();
  await player.press('Tab');
  await player.isOn(/^Pause$/);
  await player.press('Enter');
  await player.isOn(/^Resume$/);
  await player.press('Tab', 'Tab', 'Enter');
  await player.reaches('How to play');
});

browserTest('a changing score is there to read, but is not announced', async (context) => {
  const player = await Player.visit(context);
  await player.playText('zigzag '.repeat(300));
  await player.press('Space');
  await player.sees((game) => game.score > 0);
  const { score } = await player.pause();
  await player.press('Enter');
  await player.page.locator('#outline').getByText(String(score), { exact: true }).first().waitFor();
  assert.doesNotMatch(await player.hears('Word Breaker'), new RegExp(`\\b${score}\\b`));
});

browserTest(
  'a search box takes the focus only when tapped, and keeps it as the list shrinks',
  async (context) => {
    const player = await Player.visit(context);
    await player.tap('Word Breaker');
    await player.tap('Text');
    const box = player.control('Search', 'textbox');
    const hasFocus = () => box.evaluate((it) => it === document.activeElement);
    assert.equal(await hasFocus(), false);
    await player.tap('Search', 'textbox');
    await player.page.keyboard.insertText('海 zz');
    await player.page.getByText('Nothing has that name.').waitFor();
    assert.deepEqual([await hasFocus(), await box.inputValue()], [true, '海 zz']);
  },
  PHONE,
);

browserTest('dialogs follow the size of text', async (context) => {
  const player = await Player.visit(context);
  await player.choose('Settings');
  for (let step = 0; step < 4; ++step) await player.choose('Text size: more');
  await player.choose('Back');
  await player.choose('Paste a text or link');
  await until(
    () => player.control('Play it').evaluate((it) => getComputedStyle(it).fontSize),
    (size) => size === '32px',
  );
});
