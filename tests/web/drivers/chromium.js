// Starts the Chromium on PATH.

import { chromium } from 'playwright-core';

import { BROWSER_PATIENCE_MS, onPath } from './programs.js';

const options = () => ({
  executablePath: onPath('chromium'),
  args: ['--disable-gpu', '--disable-quic'],
});

/** Playwright's browser, whose contexts are private windows. */
export const launchChromium = () => chromium.launch(options());

/**
 * A driver that also has Playwright's page, and the errors and warnings of its console. Its profile
 * is on disk, since a private window installs nothing.
 */
export async function startChromium() {
  // Given no folder, Playwright makes one and removes it.
  const context = await chromium.launchPersistentContext('', options());
  context.setDefaultTimeout(BROWSER_PATIENCE_MS);
  const [page] = context.pages();
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) faults.push(message.text());
  });
  /** @type {import('./driver.js').Driver} */
  const driver = {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key),
    evaluate: (expression) => page.evaluate(expression),
    close: () => context.close(),
  };
  return { ...driver, page, faults };
}
