// node benchmarks/reload.js [PAGE]
//
// Times the page in each browser, from asking for it until the launcher is there: in a new profile,
// and again after some play. A reload can wait behind what is still being compiled for the last page.

import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

import { startChromium } from '../tests/web/drivers/chromium.js';
import { startFirefox } from '../tests/web/drivers/firefox.js';
import * as menus from '../tests/web/drivers/menus.js';
import { startWebKit } from '../tests/web/drivers/webkit.js';
import { PAGE } from '../tests/web/support/page.js';

/** @import { Driver } from '../tests/web/drivers/driver.js' */

const BROWSERS = { WebKit: startWebKit, Firefox: startFirefox, Chromium: startChromium };
const ROUNDS = 5;
const PLAY_MS = 5000;

const page = process.argv[2] ? pathToFileURL(process.argv[2]) : PAGE;

/**
 * @param {Driver} tab
 * @param {() => Promise<unknown>} load
 */
async function time(tab, load) {
  const start = performance.now();
  await load();
  await menus.untilLauncher(tab);
  return Math.round(performance.now() - start);
}

/** @param {Driver} tab */
async function round(tab) {
  const first = await time(tab, () => tab.open(page.href));
  await menus.startWordBreaker(tab);
  await tab.press('Space');
  await sleep(PLAY_MS);
  return { first, again: await time(tab, () => tab.reload()) };
}

/** @param {number[]} times */
function summary(times) {
  const sorted = [...times].sort((a, b) => a - b);
  return `${sorted[Math.floor(ROUNDS / 2)]} (${sorted[0]} to ${sorted.at(-1)})`;
}

console.log(`${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}. Milliseconds: median (range)`);
for (const [name, start] of Object.entries(BROWSERS)) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const tab = await start();
    rounds.push(await round(tab).finally(tab.close));
  }
  const first = summary(rounds.map((times) => times.first));
  const again = summary(rounds.map((times) => times.again));
  console.log(`${name}: first load ${first}, reload after play ${again}`);
}
