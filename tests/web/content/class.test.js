// A deck's way to a class and the results' way back: QR codes, saved pages, sending, and reports.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import jsQR from 'jsqr';

import { inProject } from '../../../scripts/project.js';
import { desktop, desktopText } from '../support/desktop.js';
import { PHONE, browserTest } from '../support/fixture.js';
import { PAGE, addressOf, challengeIn } from '../support/page.js';
import { Player } from '../support/player.js';
import { scratch } from '../support/scratch.js';
import { until } from '../support/until.js';

const DECK = inProject('tests/study/files/german.tsv');
const SLOT = /(id="broadside-challenge" type="application\/json">)[^<]*/;

/**
 * The path of what a button downloads, saved under its own name.
 * @param {Player} player
 * @param {string} button
 */
async function saveBy(player, button) {
  const file = await player.downloadBy(button);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** @param {number} seed */
function recordSitting(seed) {
  const path = join(scratch, `pupil-${seed}.broadside`);
  const play = ['--autoplay', '--headless', '--seed', `${seed}`, '--record', path];
  desktop('words', DECK, '--rules', 'study', '--cards', '3', ...play);
  return path;
}

browserTest('the page and the desktop open each other’s links', async (context) => {
  const link = desktopText('link', 'brickout', '--rules', 'arcade', '--seed', '77').trim();
  const player = await Player.visit(context, addressOf(link));
  await player.sees((game) => game.game === 'brickout' && game.seed === 77);

  const { seed } = await player.playText('salt and paper');
  const own = (await player.share()).link;
  assert.match(own, /^broadside#challenge=/, 'a link from a file on disk has no path');
  assert.equal(desktop(own, '--headless', '--ticks', '0').seed, seed);
});

browserTest('with no web address, the web page goes first and there is no code', async (context) => {
  const player = await Player.visit(context);
  await player.playText('salt and paper');
  await player.openShare();
  assert.equal(await player.page.locator(':focus').innerText(), 'Save as a web page');
  assert.equal(await player.page.locator('#share .chief').innerText(), 'Save as a web page');
  assert(await player.page.locator('#qr-code').isHidden());
});

browserTest('a camera reads the link from its QR code, if it fits one', async (context) => {
  const hosted = 'http://localhost/broadside.html';
  const body = readFileSync(PAGE);
  await context.route(hosted, (route) => route.fulfill({ contentType: 'text/html', body }));
  const player = await Player.visit(context, hosted);
  await player.playText('Привет from the lighthouse');
  const { link } = await player.share();
  const { side, pixels } = await player.page
    .locator('#qr-code')
    .evaluate(async (/** @type {HTMLImageElement} */ image) => {
      await image.decode();
      const width = image.naturalWidth;
      const canvas = new OffscreenCanvas(width, width).getContext('2d');
      canvas?.drawImage(image, 0, 0);
      return { side: width, pixels: canvas?.getImageData(0, 0, width, width).data ?? [] };
    });
  assert.equal(jsQR.default(Uint8ClampedArray.from(pixels), side, side)?.data, link);

  const noise = Array.from({ length: 800 }, (_, at) => (at ** 5 % 1e9).toString(36));
  await player.playText(noise.join(' '));
  const long = await player.share();
  assert.notEqual(long.link, '');
  assert.match(long.dialog, /too long for a QR code/);
});

browserTest('a saved page opens straight into its game, and outlives a reload', async (context) => {
  const player = await Player.visit(context);
  const mine = await player.playText('salt </script> <!-- {{#core}} $& paper');
  await player.openShare();
  const saved = await saveBy(player, 'Save as a web page');
  assert(readFileSync(saved, 'utf8').replace(SLOT, '$1') === readFileSync(PAGE, 'utf8'));

  const friend = await Player.visit(context, pathToFileURL(saved).href);
  assert.deepEqual((await friend.sees((game) => game.seed === mine.seed)).bricks, mine.bricks);
  await friend.page.reload();
  await friend.hears('Challenge');
  await friend.serve();
  await friend.reload();
  assert.notEqual((await friend.resume()).tick, 0);
});

browserTest(
  'a deck that the desktop saved as a page opens on a phone, however large',
  async (context) => {
    const [deck, saved] = [join(scratch, 'large.tsv'), join(scratch, 'large.html')];
    const cards = Array.from({ length: 20_000 }, (_, at) => `end ${at} </ script>\tEnde ${at}\n`);
    writeFileSync(deck, cards.join(''));
    desktopText('link', 'words', deck, '--rules', 'study', '--html', saved);
    const pupil = await Player.visit(context, pathToFileURL(saved).href);
    await pupil.openShare();
    const again = readFileSync(await saveBy(pupil, 'Save as a web page'), 'utf8');
    assert.match(again.match(SLOT)?.[0] ?? '', /"rules":"study".*end \d+ \\u003c\/ script>\\tEnde/);
  },
  PHONE,
);

browserTest('a link to a deck opens that deck', async (context) => {
  const link = desktopText('link', 'words', DECK, '--rules', 'study').trim();
  const pupil = await Player.visit(context, addressOf(link));
  const { content } = challengeIn((await pupil.share()).link);
  const [prompt, answer] = content.split('\n')[2].split('\t');
  assert(readFileSync(DECK, 'utf8').includes(`${prompt}\t${answer}\n`));
});

browserTest(
  'a phone sends a recording as a file, or downloads it if that fails',
  async (context) => {
    await context.addInitScript(() => {
      /** @type {File[]} */
      const sent = [];
      Object.assign(globalThis, { sent });
      Object.assign(navigator, {
        canShare: () => true,
        share: async (/** @type {{files: File[]}} */ { files }) => {
          if (sent.push(...files) > 1) throw new DOMException('', 'NotAllowedError');
        },
      });
    });
    const recording = readFileSync(recordSitting(1), 'utf8');
    const pupil = await Player.visit(context);
    await pupil.dropFile('mine.broadside', recording);
    await pupil.reaches('Class results');
    await pupil.choose('mine.broadside');
    await pupil.reaches('Result');
    await pupil.openShare();
    assert.equal(await pupil.page.locator(':focus').innerText(), 'Send the recording');
    await pupil.tap('Send the recording');
    assert.equal(await pupil.page.evaluate('sent[0].name'), 'mine.broadside.txt');
    assert.equal(await pupil.page.evaluate('sent[0].text()'), recording);
    assert.equal(readFileSync(await saveBy(pupil, 'Send the recording'), 'utf8'), recording);
  },
  PHONE,
);

browserTest('several recordings make the report that the desktop makes', async (context) => {
  const paths = [recordSitting(2), recordSitting(3), join(scratch, 'torn.broadside.txt')];
  writeFileSync(paths[2], readFileSync(paths[0]).subarray(0, 50));
  const teacher = await Player.visit(context);
  const choosing = teacher.page.waitForEvent('filechooser');
  await teacher.click('Open a file');
  await (await choosing).setFiles(paths);
  await until(
    async () => (await teacher.page.locator('#outline').ariaSnapshot()).toString(),
    (shown) => shown.includes('2 sittings') && shown.includes('damaged'),
  );
  assert.equal(
    readFileSync(await saveBy(teacher, 'Save as CSV'), 'utf8'),
    desktopText('report', ...paths, '--csv').replaceAll(`${scratch}/`, ''),
  );
});
