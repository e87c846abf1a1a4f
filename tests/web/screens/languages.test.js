// The page in other languages.

import assert from 'node:assert/strict';

import { keyOf, translatedEntries } from '../../../scripts/translations/catalogues.js';
import { seriousViolations } from '../support/axe.js';
import { PHONE, browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

/**
 * @param {string} code
 * @returns {(english: string) => string}
 */
function translator(code) {
  const entries = translatedEntries(code);
  return (english) =>
    entries.find((entry) => keyOf(entry) === english)?.msgstr[0] ?? assert.fail(english);
}

/** @param {Player} player */
const languageOf = ({ page }) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);

browserTest(
  "it follows the browser's language in menus, dialogs, numbers and a worker's errors",
  async (context) => {
    const german = translator('de');
    const player = await Player.visit(context);
    assert.equal(await languageOf(player), 'de ltr');
    await player.choose(german('Paste a text or link'));
    await player.control(german('Play it')).waitFor();
    await player.choose(german('Close'));

    await player.dropFile('leer.txt', Buffer.from(''));
    await player.hears(german('it is empty; bring a text with some words in it'));

    await player.choose(german('Settings'));
    await player.choose(german('{setting}: less').replace('{setting}', german('Speed')));
    await player.reads(german('Speed'), '0,75×');
  },
  { ...PHONE, locale: 'de-AT' },
);

browserTest(
  'a chosen language outlasts a reload, reaches another tab, and mirrors the dialogs',
  async (context) => {
    const arabic = translator('ar');
    const other = await Player.visit(context);
    const player = await Player.visit(context);
    for (const name of ['Settings', 'Language']) await player.choose(name);
    await player.choose('العربية', 'switch');
    await until(
      () => languageOf(other),
      (shown) => shown === 'ar rtl',
    );
    await player.reload();
    await player.choose(arabic('Paste a text or link'));
    const close = await player.control(arabic('Close')).boundingBox();
    assert(close && close.x < PHONE.viewport.width / 2);
    assert.deepEqual(await seriousViolations(player.page), []);
  },
  PHONE,
);

browserTest(
  'bots are told the same in any language',
  async (context) => {
    const japanese = translator('ja');
    const player = await Player.visit(context);
    for (const name of ['Brick Out', japanese('Play')]) await player.choose(name);
    const { message } = await player.sees(() => true);
    assert.match(message, /Press Space, or click, to serve\./);
  },
  { locale: 'ja-JP' },
);
