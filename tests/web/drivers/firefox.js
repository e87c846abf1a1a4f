// Drives the Firefox on PATH, without a window.

import puppeteer from 'puppeteer-core';

import { BROWSER_PATIENCE_MS, onPath } from './programs.js';

/** @returns {Promise<import('./driver.js').Driver>} */
export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox'),
    // Puppeteer turns this off. Players have it on, and it decides what a page on disk may store.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    timeout: BROWSER_PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(BROWSER_PATIENCE_MS);
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key === 'Space' ? ' ' : key),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}
