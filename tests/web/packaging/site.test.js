// The folder to host, in Chromium: it installs, plays offline, and updates without losing a save.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { packSite } from '../../../scripts/web/pack-site.js';
import { startChromium } from '../drivers/chromium.js';
import * as menus from '../drivers/menus.js';
import { builtSite, startHost } from '../support/host.js';
import { scratch } from '../support/scratch.js';
import { until } from '../support/until.js';

/** @import { Driver } from '../drivers/driver.js' */

const FOLDER = '/games/by%20the%20sea/';
const NEXT = 'the-next-version';

const site = builtSite();
const [, FIRST] = String(site['index.html']).match(/"broadside-version" content="(\w+)"/) ?? [];

/** @param {string[]} names of the files that are of the next version; the rest are of this one */
const nextSite = (names = ['index.html', 'service-worker.js']) => ({
  ...site,
  ...Object.fromEntries(names.map((name) => [name, String(site[name]).replace(FIRST, NEXT)])),
});

/** @param {Driver} tab */
const versionShown = (tab) =>
  tab.evaluate(`document.querySelector('[name="broadside-version"]').content`);

/**
 * Holds the page's frames back during a wait. Chromium looks for an update only when it has nothing
 * else to do, which on a busy machine is never while a page is animating.
 * @template T
 * @param {Driver} tab
 * @param {() => Promise<T>} wait
 */
async function whileStill(tab, wait) {
  await tab.evaluate(`(() => {
    const [request, held] = [requestAnimationFrame, []];
    requestAnimationFrame = (frame) => held.push(frame);
    globalThis.releaseFrames = () => {
      requestAnimationFrame = request;
      for (const frame of held) request(frame);
    };
  })()`);
  const outcome = await wait();
  await tab.evaluate('releaseFrames()');
  return outcome;
}

/**
 * Waits until the tab's service worker is at work, and the origin's caches are of these versions.
 * @param {Driver} tab
 * @param {string[]} versions oldest first
 */
function untilKept(tab, ...versions) {
  const ask = () =>
    tab.evaluate(`(async () => {
      const found = await navigator.serviceWorker.getRegistration();
      const names = await caches.keys();
      return found?.active?.state === 'activated' && names.map((name) => name.split(' ').at(-1));
    })()`);
  return whileStill(tab, () => until(ask, (kept) => String(kept) === String(versions)));
}

/**
 * A test that begins on the site's first visit, once all of it is kept.
 * @param {string} name
 * @param {(visit: {
 *   tab: Awaited<ReturnType<typeof startChromium>>,
 *   host: Awaited<ReturnType<typeof startHost>>,
 *   address: string,
 * }) => Promise<void>} body
 */
const siteTest = (name, body) =>
  test(name, async (t) => {
    const [tab, host] = [await startChromium(), await startHost(t)];
    t.after(() => tab.close());
    const address = host.upload(FOLDER, site);
    await tab.open(address);
    await untilKept(tab, FIRST);
    await body({ tab, host, address });
  });

siteTest('the site can be installed, with icons of the sizes that it claims', async ({ tab }) => {
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  const { errors, data = '' } = await devTools.send('Page.getAppManifest');
  assert.deepEqual([...installabilityErrors, ...errors, ...tab.faults], []);

  const apple = await tab.page.locator('[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: '180x180' }]) {
    const size = await tab.page.evaluate(async (name) => {
      const image = Object.assign(new Image(), { src: name });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    assert.equal(size, sizes, src);
  }
});

siteTest('with the host gone, each address of the page has the saved game', async (visit) => {
  const { tab, host, address } = visit;
  await menus.startWordBreaker(tab);
  const { hash } = await menus.playAndPause(tab);
  host.stop();
  for (const ending of ['', 'index.html', '?from=a-friend']) {
    await tab.open(address + ending);
    assert.equal((await menus.resume(tab)).hash, hash, ending);
  }
  assert.deepEqual(tab.faults, []);
});

siteTest('an update leaves the open page alone, and comes with the saved game', async (visit) => {
  const { tab, host } = visit;
  await menus.startWordBreaker(tab);
  const { hash } = await menus.playAndPause(tab);

  host.upload(FOLDER, nextSite());
  await tab.reload();
  await menus.resume(tab);
  await untilKept(tab, NEXT);
  assert.equal((await menus.untilGame(tab)).hash, hash);
  assert.equal(await versionShown(tab), FIRST);

  host.stop();
  await tab.reload();
  assert.equal((await menus.resume(tab)).hash, hash);
  assert.equal(await versionShown(tab), NEXT);
});

siteTest('a half-uploaded update is refused, and taken once it is whole', async ({ tab, host }) => {
  host.upload(FOLDER, nextSite(['service-worker.js']));
  const update = async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = /** @type {ServiceWorker} */ (registration.installing);
    await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  };
  assert.equal(await whileStill(tab, () => tab.page.evaluate(update)), 'redundant');
  await untilKept(tab, FIRST);

  host.upload(FOLDER, nextSite());
  await tab.reload();
  await untilKept(tab, NEXT);
});

siteTest('a second copy on the host leaves the first one’s cache alone', async (visit) => {
  const { tab, host, address } = visit;
  await tab.open(host.upload('/', nextSite()));
  await untilKept(tab, FIRST, NEXT);
  host.stop();
  await tab.open(address);
  assert.equal(await versionShown(tab), FIRST);
});

siteTest('a cache that was cleared is filled again', async ({ tab, host }) => {
  await tab.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await tab.reload();
  await until(() => tab.evaluate(`caches.match('index.html').then(Boolean)`), Boolean);
  host.stop();
  await tab.reload();
  await menus.untilLauncher(tab);
});

test('the service worker changes when the page does, and only then', () => {
  const [first, same, other] = ['ink', 'ink', 'paper'].map((body) => {
    packSite(scratch, (head) => head + body, 'rsvg-convert');
    return readFileSync(join(scratch, 'service-worker.js'), 'utf8');
  });
  assert.equal(first, same);
  assert.notEqual(first, other);
});
