// What a player relies on most, in Firefox and in WebKit. The other files test Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { inProject } from '../../../scripts/project.js';
import { startFirefox } from '../drivers/firefox.js';
import * as menus from '../drivers/menus.js';
import { DriverFailure, startWebKit } from '../drivers/webkit.js';
import { builtSite, startHost } from '../support/host.js';
import { PAGE } from '../support/page.js';
import { until } from '../support/until.js';

/** @import { Driver } from '../drivers/driver.js' */

const LINKS = readFileSync(inProject('tests/releases/1.0/links.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/**
 * Plays, and checks that the game comes back as it was left.
 * @param {Driver} tab
 * @param {() => unknown} [beforeReload]
 */
async function playAndReload(tab, beforeReload) {
  await menus.startWordBreaker(tab);
  const paused = await menus.playAndPause(tab);
  await beforeReload?.();
  await tab.reload();
  const resumed = await menus.resume(tab);
  assert.deepEqual([resumed.tick, resumed.hash], [paused.tick, paused.hash]);
}

/**
 * @param {Driver} tab
 * @param {string} name of a sample document
 */
function drop(tab, name) {
  const bytes = [...readFileSync(inProject(`tests/documents/files/${name}`))];
  return tab.evaluate(`(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([${bytes}])], '${name}'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  })()`);
}

for (const [browser, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  /**
   * @param {string} name
   * @param {(tab: Driver, t: import('node:test').TestContext) => Promise<void>} body
   */
  const tabTest = (name, body) =>
    test(`${browser}: ${name}`, async (t) => {
      const run = async () => {
        const tab = await start();
        t.after(() => tab.close().catch(passOverDriverFailure));
        await body(tab, t);
      };
      /** @param {Error} error */
      const passOverDriverFailure = (error) => {
        if (!(error instanceof DriverFailure)) throw error;
        t.diagnostic(error.message);
      };
      // Only a failure of the driver itself gets a second run, in a new browser.
      await run().catch((error) => {
        passOverDriverFailure(error);
        return run();
      });
    });

  tabTest('the file on disk is played, and resumed as it was after a reload', async (tab) => {
    await tab.open(PAGE.href);
    await playAndReload(tab);
  });

  tabTest('the hosted site is played, and resumed when the host has gone', async (tab, t) => {
    const host = await startHost(t);
    await tab.open(host.upload('/arcade/', builtSite()));
    // A plain string, one asking late: WebKit's driver has failed to parse this promise's result.
    const state = `(
      navigator.serviceWorker.getRegistration().then((it) => (window.worker = it?.active?.state)),
      window.worker ?? '')`;
    await until(
      () => tab.evaluate(state),
      (now) => now === 'activated',
    );
    await playAndReload(tab, host.stop);
  });

  tabTest('every released link starts its game', async (tab) => {
    // The first loads the page. The others change only its fragment.
    for (const { name, link, setup } of LINKS) {
      await tab.open(PAGE.href + new URL(link).hash);
      const { game, rules } = await menus.untilGame(tab, ({ seed }) => seed === setup.seed);
      assert.deepEqual([game, rules], [setup.game, setup.rules], name);
      await tab.press('Space');
      await menus.untilGame(tab, ({ status }) => status === 'playing');
    }
  });

  tabTest('a dropped book or PDF becomes the wall', async (tab) => {
    await tab.open(PAGE.href);
    // The book opens on its title page.
    const firstWalls = {
      'harbour.epub': /^Harbour Papers$/,
      'harbour.pdf': /Dear sister, you ask/,
    };
    for (const [name, words] of Object.entries(firstWalls)) {
      await menus.untilLauncher(tab);
      await drop(tab, name);
      /** @type {{bricks: {word: string}[]}} */
      const { bricks } = await menus.startWhatIsSetUp(tab);
      assert.match(bricks.map(({ word }) => word).join(' '), words, name);
      await tab.reload();
    }
  });
}
